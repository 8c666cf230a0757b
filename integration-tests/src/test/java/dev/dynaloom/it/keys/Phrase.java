package dev.dynaloom.it.keys;

import dev.dynaloom.annotations.Escaping;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;

/**
 * Text parts that live in the keys alone, with a low delimiter, a high one and a closing literal.
 */
@Table
@PartitionKey(name = "PK", template = "P#{book}")
@SortKey(name = "SK", template = "{first}#{second}|{third}")
@Gsi(
    name = "reversed",
    composedPartitionKey = @PartitionKey(name = "GPK", template = "{book}"),
    composedSortKey =
        @SortKey(
            name = "GSK",
            template = "R::{third}::{second}#{first}#END",
            escaping = Escaping.ESCAPED))
record Phrase(
    @KeyOnly String book, @KeyOnly String first, @KeyOnly String second, @KeyOnly String third) {}
