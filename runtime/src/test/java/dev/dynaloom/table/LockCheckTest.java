package dev.dynaloom.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When a check passes, writes and fails. */
class LockCheckTest {
  private static final String ADDED =
      Locks.SHOP.replace("attribute page text", "attribute page text\n  attribute title text");
  private static final String RENAMED = ADDED.replace("attribute title", "attribute topic");
  private static final Map<String, String> CI = Map.of("CI", "true");

  @TempDir private Path folder;

  private Path file() {
    return folder.resolve("src/dynaloom.lock");
  }

  private void check(String today, Map<String, String> environment) {
    new LockCheck(file(), Locks.parse(today), environment).run();
  }

  private SchemaChangeException failure(String today, Map<String, String> environment) {
    return catchThrowableOfType(SchemaChangeException.class, () -> check(today, environment));
  }

  private String codeFor(String today) {
    return failure(today, Map.of())
        .getMessage()
        .replaceFirst("(?s).*DYNALOOM_ACCEPT='?(\\w+).*", "$1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"CI", "JENKINS_URL", "TF_BUILD"})
  void aMissingLockFailsInCiAndIsWrittenElsewhere(String variable) {
    assertThat(failure(Locks.SHOP, Map.of(variable, "True")))
        .hasMessageContainingAll("is missing", variable + " is set");
    assertThat(file()).doesNotExist();

    check(Locks.SHOP, Map.of(variable, "false"));

    assertThat(file()).hasContent(Locks.SHOP);
    check(Locks.SHOP, CI);
  }

  @Test
  void aSafeChangeIsRecordedSoThatItsRenameIsSeen() {
    check(Locks.SHOP, Map.of());
    assertThat(failure(ADDED, CI))
        .hasMessageContainingAll("lacks some safe changes", "Visit.title");
    assertThat(file()).hasContent(Locks.SHOP);

    check(ADDED, Map.of());

    assertThat(failure(RENAMED, Map.of()).changes())
        .extracting(SchemaChange::kind)
        .containsExactly(ChangeKind.ATTRIBUTE_RENAMED);
    assertThat(file()).hasContent(ADDED);
  }

  @Test
  void aCodeAcceptsItsOwnChangesAloneAndNeverInCi() {
    check(ADDED, Map.of());
    String code = codeFor(RENAMED);
    Map<String, String> accept = Map.of("DYNALOOM_ACCEPT", code);

    assertThat(failure(RENAMED, Map.of("DYNALOOM_ACCEPT", "true"))).isNotNull();
    assertThat(failure(RENAMED.replace("shards(8", "shards(9"), accept)).isNotNull();
    assertThat(failure(RENAMED, Map.of("DYNALOOM_ACCEPT", code, "CI", "1")))
        .hasMessageContaining("nothing is accepted where CI is set");
    assertThat(file()).hasContent(ADDED);

    check(RENAMED, accept);

    assertThat(file()).hasContent(RENAMED);
    assertThat(failure(ADDED, accept)).isNotNull();
  }

  @Test
  void aLockThatIsCurrentOrDamagedIsLeftAsItIs() throws IOException {
    check(Locks.SHOP, Map.of());
    String windows = Locks.SHOP.replace("\n", "\r\n");
    Files.writeString(file(), windows);
    check(Locks.SHOP, Map.of());
    assertThat(Files.readString(file())).isEqualTo(windows);

    Files.write(file(), new byte[] {-1});
    assertThat(failure(Locks.SHOP, Map.of())).hasMessageContaining("not UTF-8");
    assertThat(file()).hasSize(1);
  }
}
