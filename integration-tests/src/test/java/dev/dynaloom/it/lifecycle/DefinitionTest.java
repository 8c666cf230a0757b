package dev.dynaloom.it.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.it.lifecycle.elsewhere.EditionSchema;
import dev.dynaloom.it.lifecycle.elsewhere.LinkSchema;
import dev.dynaloom.it.lifecycle.elsewhere.NoteSchema;
import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.table.IndexDefinition;
import dev.dynaloom.table.TableDefinition;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;

class DefinitionTest {
  @Table(value = "Notes", typeName = "Wide")
  @Discriminator
  @Gsi(name = "byAuthor", partitionKey = "author")
  record Wide(@PartitionKey String id, String author) {}

  @Table(value = "Notes", typeName = "OtherIndex")
  @Discriminator
  @Gsi(name = "byTopic", partitionKey = "subject")
  record OtherIndex(@PartitionKey String id, String subject) {}

  @Table(value = "Notes", typeName = "OtherType")
  @Discriminator
  record OtherType(@PartitionKey String id, int topic) {}

  @Table(value = "Notes", typeName = "OtherTtl")
  @Discriminator
  record OtherTtl(@PartitionKey String id, @Ttl Instant end) {}

  @Table(value = "Notes", typeName = "Doomed")
  @Discriminator
  record Doomed(@PartitionKey String id, long until) {}

  @Test
  void aSharedIndexHoldsWhatAnyEntityNeeds() {
    TableDefinition notes =
        TableDefinition.of(LinkSchema.INSTANCE, NoteSchema.INSTANCE).and(WideSchema.INSTANCE);

    assertThat(notes.ttlAttribute()).contains("until");
    assertThat(notes.indexes())
        .extracting(IndexDefinition::projection)
        .containsExactly(ProjectionType.INCLUDE, ProjectionType.ALL);
    assertThat(notes.indexes().get(0).included()).containsExactly("text", "type", "until", "url");
  }

  @Test
  void aMemberBringsItsFamilysIndexes() {
    assertThat(TableDefinition.of(BuyerSchema.INSTANCE).indexes())
        .extracting(IndexDefinition::name)
        .containsExactly("GSI1");
  }

  @Test
  void entitiesThatDisagreeAreRefused() {
    assertRefused(CustomerSchema.INSTANCE, "belongs to table Customers");
    assertThatThrownBy(() -> TableDefinition.of(EditionSchema.INSTANCE, LibraryBookSchema.INSTANCE))
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContaining("sort key Title, but Edition has");
    assertRefused(OtherIndexSchema.INSTANCE, "declares index byTopic with another key");
    assertRefused(OtherTypeSchema.INSTANCE, "stores topic as N");
    assertRefused(OtherTtlSchema.INSTANCE, "one TTL attribute");
    assertRefused(DoomedSchema.INSTANCE, "would delete its items");
  }

  private static void assertRefused(ItemSchema<?, ?> other, String reason) {
    assertThatThrownBy(() -> TableDefinition.of(NoteSchema.INSTANCE, other))
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContaining(reason);
  }
}
