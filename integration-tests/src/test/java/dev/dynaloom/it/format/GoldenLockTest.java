package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.table.SchemaLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Users' locks hold these words, so no release and no JDK may change them. */
@Tag("newer-jdk")
class GoldenLockTest {
  private static final Path GOLDEN = Path.of("src/test/resources/format/v1/schema.lock");

  @Test
  void everyTypeAndFormKeepsItsText() {
    SchemaLock lock =
        SchemaLock.of(
            TeamTypesSchema.INSTANCE,
            EveryTypeSchema.INSTANCE,
            EveryFormSchema.INSTANCE,
            EnhancedFormsSchema.INSTANCE,
            ComposedKeysSchema.INSTANCE);

    assertThat(GOLDEN).usingCharset(StandardCharsets.UTF_8).hasContent(lock.toString());
    assertThat(lock.changesSince(GOLDEN)).isEmpty();
  }
}
