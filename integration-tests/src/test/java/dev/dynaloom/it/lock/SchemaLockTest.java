package dev.dynaloom.it.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.it.lock.careless.CarelessMemberSchema;
import dev.dynaloom.it.lock.first.FirstMemberSchema;
import dev.dynaloom.it.lock.safe.SafeMemberSchema;
import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.table.SchemaChange;
import dev.dynaloom.table.SchemaChangeException;
import dev.dynaloom.table.SchemaLock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real classes against the lock of their first release. */
class SchemaLockTest {
  @TempDir private Path folder;

  private List<SchemaChange> changesTo(ItemSchema<?, ?> today) {
    Path path = folder.resolve("members.lock");
    SchemaLock.of(FirstMemberSchema.INSTANCE).writeTo(path);
    SchemaLock.of(FirstMemberSchema.INSTANCE).check(path);
    return SchemaLock.of(today).changesSince(path);
  }

  @Test
  void renamesThatKeepTheStoredNamesAreSafe() {
    assertThat(changesTo(SafeMemberSchema.INSTANCE))
        .allMatch(change -> change.verdict() == SchemaChange.Verdict.SAFE)
        .extracting(change -> change.kind() + " " + change.subject())
        .containsExactlyInAnyOrder(
            "CLASS_RENAMED Person",
            "FIELD_RENAMED Person.surname",
            "ATTRIBUTE_ADDED Person.address.city",
            "VALUE_ADDED Person.plan");
  }

  @Test
  void eachCarelessChangeIsNamedWithItsRemedy() {
    assertThat(changesTo(CarelessMemberSchema.INSTANCE))
        .filteredOn(change -> change.verdict() != SchemaChange.Verdict.SAFE)
        .extracting(change -> change.kind() + " " + change.subject())
        .containsExactlyInAnyOrder(
            "TABLE_KEY_CHANGED Member",
            "ATTRIBUTE_RENAMED Member.surname",
            "ATTRIBUTE_REQUIRED Member.address.city",
            "INDEX_TEMPLATE_CHANGED Member",
            "COMPUTED_INDEX_ADDED Member",
            "TYPE_WIDENED Member.visits",
            "VALUE_ADDED_UNREADABLE Member.level",
            "VALUE_ADDED_UNREADABLE Member.fee");

    assertThatThrownBy(
            () ->
                SchemaLock.of(CarelessMemberSchema.INSTANCE).check(folder.resolve("members.lock")))
        .isInstanceOf(SchemaChangeException.class)
        .hasMessageContainingAll(
            "@Attribute(\"lastName\")",
            "@PartitionKey(name = \"pk\", template = \"CLUB#{club}\", shards = 8, shardBy ="
                + " \"number\")",
            "@SortKey(name = \"sk\", template = \"M#{number:4}\")",
            "template = \"N#{surname}\"",
            "DYNALOOM_ACCEPT=");
  }

  @Test
  void aRenamedClassMustKeepItsDiscriminator() throws IOException {
    Path path = folder.resolve("members.lock");
    SchemaLock today = SchemaLock.of(FirstMemberSchema.INSTANCE);
    Files.writeString(path, today.toString().replaceAll("\\bMember\\b", "Guest"));

    assertThat(today.changesSince(path).get(0).remedy()).contains("@Discriminator(\"Guest\")");
  }

  @Test
  void aDefaultsValueIsRecordedOnlyIfItIsSteady() {
    assertThat(SchemaLock.of(PreferencesSchema.INSTANCE).toString())
        .contains(
            """
              attribute history list(text) default-empty
              attribute id text
              attribute locale locale default
              attribute pageSize int default(25)
              attribute sampled boolean default
              attribute seen long default
              attribute since instant default
              attribute theme text default(dark)
              attribute token text default
              attribute topics list(text) default(c, a, d, b)
              attribute year int default
              attribute zone zone-id default
            """);
  }
}
