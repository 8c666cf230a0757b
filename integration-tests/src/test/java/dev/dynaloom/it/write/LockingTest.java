package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AccountFields.ACCOUNT;
import static dev.dynaloom.it.write.NoteFields.NOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.Update;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

class LockingTest extends OnBothFaces {
  private AccountRepository accounts;

  @BeforeEach
  void table() {
    accounts = open(AccountRepository.class);
  }

  @Test
  void insertCreatesOnce() {
    Account stored = accounts.insert(Account.of("a", 5).withVersion(9));

    assertThat(stored.withVersion(0)).isEqualTo(Account.of("a", 5));
    assertThat(stored.version()).isBetween(100_000_000L, 999_999_999L);
    assertThatThrownBy(() -> accounts.insert(Account.of("a", 6)))
        .isInstanceOf(ItemExistsException.class)
        .hasMessageContaining("Accounts")
        .hasCauseInstanceOf(ConditionalCheckFailedException.class);
    assertThat(accounts.get("a")).contains(stored);
    assertThat(accounts.getConsistent("b")).isEmpty();
  }

  @Test
  void staleWritesFailAndChangeNothing() {
    Account stale = accounts.insert(Account.of("a", 1));
    Account current = accounts.save(stale.withBalance(2));

    for (Account entity : List.of(stale.withBalance(3), Account.of("a", 3))) {
      assertThatThrownBy(() -> accounts.save(entity)).isInstanceOf(VersionConflictException.class);
      assertThatThrownBy(() -> accounts.put(entity)).isInstanceOf(VersionConflictException.class);
      assertThatThrownBy(() -> accounts.delete(entity))
          .isInstanceOf(VersionConflictException.class);
    }
    assertThatThrownBy(() -> accounts.deleteByKey("a", stale.version()))
        .isInstanceOf(VersionConflictException.class);
    assertThat(current.version()).isEqualTo(stale.version() + 1);
    assertThat(accounts.getConsistent("a")).contains(current);
  }

  @Test
  void aDeletedItemIsNotBroughtBackByAStoredEntity() {
    Account stored = accounts.insert(Account.of("a", 1));
    accounts.delete(stored);

    assertThatThrownBy(() -> accounts.save(stored)).isInstanceOf(VersionConflictException.class);
    assertThatThrownBy(() -> accounts.put(stored)).isInstanceOf(VersionConflictException.class);
    assertThatThrownBy(() -> accounts.delete(stored)).isInstanceOf(VersionConflictException.class);
    accounts.delete(Account.of("a", 1));
    assertThat(raw(accounts, "a")).isEmpty();
  }

  @Test
  void saveKeepsUnknownAttributesAndPutReplacesThem() {
    putRaw(
        accounts,
        Map.of("id", text("a"), "note", text("old"), "newer", text("x"), "version", number(4)));

    Account saved = accounts.save(Account.of("a", 1).withVersion(4));
    assertThat(raw(accounts, "a")).containsOnlyKeys("id", "balance", "newer", "version");
    accounts.put(saved);
    assertThat(raw(accounts, "a"))
        .isEqualTo(Map.of("id", text("a"), "balance", number(1), "version", number(6)));
  }

  @Test
  void failuresRankAbsentThenVersionThenCondition() {
    Account stale = accounts.insert(Account.of("a", 1));
    Account current = accounts.save(stale);
    Condition<Account> rich = ACCOUNT.balance().gt(987_654_321L);
    Update<Account> guarded = ACCOUNT.note().set("x").onlyIf(rich).expectVersion(stale.version());

    assertThatThrownBy(() -> accounts.update("b", guarded))
        .isInstanceOf(ItemNotFoundException.class);
    assertThatThrownBy(() -> accounts.update("a", guarded))
        .isInstanceOf(VersionConflictException.class);
    assertThatExceptionOfType(VersionConflictException.class)
        .isThrownBy(() -> accounts.put(stale, rich))
        .satisfies(e -> assertThat(e.storedItem(Account.class)).contains(current));
    assertThatExceptionOfType(ConditionFailedException.class)
        .isThrownBy(() -> accounts.save(current, rich))
        .withMessageContaining("balance")
        .withMessageNotContaining("987654321")
        .satisfies(e -> assertThat(e.storedItem(Account.class)).contains(current));
    assertThatThrownBy(() -> accounts.delete(current, rich))
        .isInstanceOf(ConditionFailedException.class);
    assertThatThrownBy(() -> accounts.deleteByKey("a", rich))
        .isInstanceOf(ConditionFailedException.class);
    assertThat(accounts.deleteByKey("b", rich)).isEmpty();
    assertThat(accounts.put(current, rich.negate()).version()).isEqualTo(stale.version() + 2);
  }

  @Test
  void aConditionThatNeverHoldsIsNotDropped() {
    Account stored = accounts.insert(Account.of("a", 1));

    assertThatThrownBy(() -> accounts.save(stored, ACCOUNT.note().in(List.of())))
        .isInstanceOf(ConditionFailedException.class);
    NoteRepository notes = open(NoteRepository.class);
    assertThatThrownBy(() -> notes.put(Note.of("n", "x"), Condition.never()))
        .isInstanceOf(ConditionFailedException.class);
    assertThat(raw(notes, "n")).isEmpty();
  }

  @Test
  void deleteByKeyGivesTheOldItem() {
    Account first = accounts.insert(Account.of("a", 1));
    Account second = accounts.insert(Account.of("b", 1));

    assertThat(accounts.deleteByKey("a")).contains(first);
    assertThat(accounts.deleteByKey("a")).isEmpty();
    assertThat(accounts.deleteByKey("b", second.version())).contains(second);
    assertThat(accounts.deleteByKey("b", second.version())).isEmpty();
  }

  @Test
  void aRowWithoutAVersionIsAdoptedOnlyByUpdateAndModify() {
    putRaw(accounts, Map.of("id", text("a"), "balance", number(7)));
    putRaw(accounts, Map.of("id", text("b"), "version", AttributeValue.fromNul(true)));
    putRaw(accounts, Map.of("id", text("c"), "balance", number(7)));

    assertThatThrownBy(() -> accounts.save(accounts.get("a").orElseThrow()))
        .isInstanceOf(VersionConflictException.class)
        .hasMessageContaining("update() and modify() adopt");
    assertThat(
            List.of(
                accounts.update("a", ACCOUNT.balance().add(1L).expectVersion(0)),
                accounts.update("b", ACCOUNT.balance().add(8L)),
                accounts.modify("c", account -> account.withBalance(8))))
        .allMatch(adopted -> adopted.balance() == 8 && adopted.version() >= 100_000_000);
  }

  @Test
  void aNewEntityDoesNotMatchAStoredVersionOfZero() {
    putRaw(accounts, Map.of("id", text("a"), "balance", number(7), "version", number(0)));

    assertThat(List.<Consumer<Account>>of(accounts::save, accounts::put, accounts::delete))
        .allSatisfy(
            write ->
                assertThatThrownBy(() -> write.accept(Account.of("a", 1)))
                    .isInstanceOf(VersionConflictException.class)
                    .hasMessageContaining("update() and modify() adopt"));
    assertThat(accounts.modify("a", account -> account.withBalance(account.balance() + 1)))
        .isEqualTo(Account.of("a", 8).withVersion(1));
  }

  @Test
  void withoutAVersionTheLastWriteWins() {
    NoteRepository notes = open(NoteRepository.class);
    notes.save(Note.of("n", "one"));
    notes.put(Note.of("n", "two"));
    notes.save(Note.of("n", "three"), NOTE.text().eq("two"));

    assertThat(notes.getConsistent("n")).contains(Note.of("n", "three"));
    assertThatThrownBy(() -> notes.update("n", NOTE.text().set("x").expectVersion(1)))
        .hasMessageContaining("@Versioned");
    notes.delete(Note.of("n", "any"));
    notes.delete(Note.of("n", "any"));
    assertThatThrownBy(() -> notes.delete(Note.of("n", "any"), NOTE.text().eq("x")))
        .isInstanceOf(ConditionFailedException.class);
  }
}
