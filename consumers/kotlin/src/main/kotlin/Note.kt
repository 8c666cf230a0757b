package com.example.notes

import dev.dynaloom.annotations.Ignore
import dev.dynaloom.annotations.PartitionKey
import dev.dynaloom.annotations.Table

@Table("Notes")
data class Note @JvmOverloads constructor(
    @PartitionKey val id: String,
    var stars: Int = 3,
    @Ignore val cached: String = "nothing",
    val title: String,
    var label: String = "$title, $stars stars",
    val folder: String? = "inbox",
    val comment: String? = null,
    val tags: Set<String> = setOf("new"),
    val margins: List<Margin> = listOf(Margin.of("top")),
)

@ConsistentCopyVisibility
data class Margin private constructor(val side: String, val width: Long) {
    companion object {
        @JvmStatic
        @JvmOverloads
        fun of(side: String, width: Long = 10) = Margin(side, width)
    }
}
