package com.example.notes

import dev.dynaloom.Dynaloom
import dev.dynaloom.errors.MappingException
import dev.dynaloom.table.SchemaLock
import java.net.URI
import java.util.UUID
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider
import software.amazon.awssdk.regions.Region
import software.amazon.awssdk.services.dynamodb.DynamoDbClient
import software.amazon.awssdk.services.dynamodb.model.AttributeValue
import software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL
import software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM
import software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN
import software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS

/** Checks the lock, and on the engine at the given URL that a missing attribute reads as its default. */
fun main(args: Array<String>) {
    SchemaLock.ofProject().check()
    DynamoDbClient.builder()
        .endpointOverride(URI.create(args[0]))
        .region(Region.US_EAST_1)
        .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")))
        .build()
        .use { client ->
            val prefix = "${UUID.randomUUID()}-"
            val notes = NoteRepository(Dynaloom.builder().client(client).tablePrefix(prefix).build())
            notes.createTable()

            fun expect(note: Note, vararg attributes: Pair<String, AttributeValue>) {
                val item = mapOf("id" to fromS("1"), "title" to fromS("Tea"), *attributes)
                client.putItem { it.tableName(prefix + "Notes").item(item) }
                val read = notes.scan().list()
                check(read == listOf(note)) { "Expected $note, but read $read" }
            }

            // An empty set is stored as nothing, so nothing reads as an empty set.
            expect(Note("1", title = "Tea", tags = setOf()))
            expect(
                Note("1", 0, title = "Tea", comment = "hot", tags = setOf(), margins = listOf(Margin.of("left"))),
                "stars" to fromN("0"),
                "comment" to fromS("hot"),
                "margins" to fromL(listOf(fromM(mapOf("side" to fromS("left"))))),
            )

            val whole = Note("1", 5, title = "Tea", label = "Mine", folder = "old")
            notes.put(whole)
            check(notes.scan().list() == listOf(whole))
            val refusal = runCatching { notes.put(whole.copy(folder = null)) }.exceptionOrNull()
            check(refusal is MappingException) { "A null that would read as the default was stored" }
            println("Missing attributes read as Kotlin's defaults")
        }
}
