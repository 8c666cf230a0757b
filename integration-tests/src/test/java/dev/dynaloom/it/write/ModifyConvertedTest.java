package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** modify() compares Java values, so a converter's output need not be the same twice. */
class ModifyConvertedTest extends OnBothFaces {
  private static final Map<String, AtomicInteger> CALLS = new ConcurrentHashMap<>();

  /** Stores a nonce before the text, as a cipher would, and counts its calls for each text. */
  abstract static class Sealing<T> implements AttributeConverter<T> {
    private final Function<T, String> print;
    private final Function<String, T> parse;

    Sealing(Function<T, String> print, Function<String, T> parse) {
      this.print = print;
      this.parse = parse;
    }

    String nonce() {
      return UUID.randomUUID().toString();
    }

    @Override
    public AttributeValue transformFrom(T value) {
      return text(nonce() + ":" + counted("encode", print.apply(value)));
    }

    @Override
    public T transformTo(AttributeValue stored) {
      return parse.apply(counted("decode", stored.s().split(":")[1]));
    }

    private static String counted(String way, String text) {
      CALLS.computeIfAbsent(way + " " + text, name -> new AtomicInteger()).incrementAndGet();
      return text;
    }

    @Override
    public EnhancedType<T> type() {
      return null;
    }

    @Override
    public AttributeValueType attributeValueType() {
      return AttributeValueType.S;
    }
  }

  static final class SealedText extends Sealing<String> {
    SealedText() {
      super(text -> text, text -> text);
    }
  }

  static final class SealedWords extends Sealing<List<String>> {
    SealedWords() {
      super(words -> String.join(" ", words), text -> new ArrayList<>(List.of(text.split(" "))));
    }
  }

  /** Equal by its id alone, as entities of other mappers often are. */
  static final class Owner {
    private final String id;
    private final String name;

    Owner(String id, String name) {
      this.id = id;
      this.name = name;
    }

    String id() {
      return id;
    }

    String name() {
      return name;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Owner owner && id.equals(owner.id);
    }

    @Override
    public int hashCode() {
      return id.hashCode();
    }
  }

  static final class PlainOwner extends Sealing<Owner> {
    PlainOwner() {
      super(
          owner -> owner.id() + " " + owner.name(),
          text -> new Owner(text.split(" ")[0], text.split(" ")[1]));
    }

    @Override
    String nonce() {
      return "";
    }
  }

  static final class SealedOwner extends Sealing<Owner> {
    SealedOwner() {
      super(
          owner -> owner.id() + " " + owner.name(),
          text -> new Owner(text.split(" ")[0], text.split(" ")[1]));
    }
  }

  record Token(String value) {}

  static final class SealedToken extends Sealing<Token> {
    SealedToken() {
      super(Token::value, Token::new);
    }
  }

  /** To a processor, a final equals looks like the one that the compiler writes. */
  record Badge(String id, String name) {
    @Override
    public final boolean equals(Object other) {
      return other instanceof Badge badge && id.equals(badge.id);
    }

    @Override
    public final int hashCode() {
      return id.hashCode();
    }
  }

  static final class SealedBadge extends Sealing<Badge> {
    SealedBadge() {
      super(badge -> badge.name(), name -> new Badge("7", name));
    }
  }

  static final class SealedBadges extends Sealing<List<Badge>> {
    SealedBadges() {
      super(badges -> badges.get(0).name(), name -> List.of(new Badge("7", name)));
    }
  }

  @Table
  record Lobby(
      @PartitionKey String id,
      @Converter(SealedBadge.class) Badge guard,
      @Converter(SealedBadges.class) List<Badge> guests,
      @Versioned long version) {}

  /** Never gives back what it was given, as with the hash of a password. */
  static final class Masked extends Sealing<String> {
    Masked() {
      super(text -> text, text -> "****");
    }
  }

  record Entry(String label, @Converter(Masked.class) String password) {}

  @Table
  record Safe(
      @PartitionKey String id,
      @Converter(SealedOwner.class) Owner owner,
      Entry front,
      List<Entry> back,
      @Versioned long version) {}

  record Card(String label, @Converter(SealedText.class) String pin) {}

  @Table
  record Vault(
      @PartitionKey String id,
      int opened,
      @Converter(SealedText.class) String secret,
      @Converter(SealedWords.class) List<String> words,
      @Converter(SealedToken.class) Token token,
      @Converter(PlainOwner.class) Owner owner,
      Card main,
      List<Card> cards,
      Map<String, Card> spare,
      @Versioned long version) {
    Vault with(int times, Owner holder, Card first, List<Card> rest) {
      return new Vault(id, times, secret, words, token, holder, first, rest, spare, version);
    }
  }

  private VaultRepository vaults;
  private Vault stored;
  private Map<String, AttributeValue> item;

  @BeforeEach
  void fill() {
    vaults = open(VaultRepository.class);
    List<Card> cards = List.of(new Card("one", "1"), new Card("two", "2"));
    Card main = new Card("main", "0");
    Owner ann = new Owner("7", "Ann");
    stored =
        vaults.insert(
            new Vault(
                "v",
                0,
                "hush",
                List.of("a"),
                new Token("t"),
                ann,
                main,
                cards,
                Map.of("s", main),
                0));
    item = raw(vaults, "v");
    proxy.forgetRequests();
    CALLS.clear();
  }

  @Test
  void aFunctionThatChangesNothingWritesNothing() {
    assertThat(vaults.modify("v", vault -> vault)).isEqualTo(stored);
    assertThat(vaults.modify("v", vault -> stored)).isEqualTo(stored);

    assertThat(proxy.operations()).containsOnly("GetItem");
  }

  @Test
  void anUntouchedValueIsNeitherEncodedNorWritten() {
    vaults.modify("v", it -> it.with(1, it.owner(), it.main(), it.cards()));

    Map<String, AttributeValue> expected = new HashMap<>(item);
    expected.putAll(Map.of("opened", number(1), "version", number(stored.version() + 1)));
    assertThat(raw(vaults, "v")).isEqualTo(expected);
    assertThat(CALLS)
        .doesNotContainKeys("encode hush", "encode t", "encode a", "encode 0", "encode 1");
    assertThat(CALLS.get("decode hush")).hasValue(2);
    assertThat(CALLS.get("encode 7 Ann")).hasValue(2);
  }

  @Test
  void aChangeInPlaceIsWritten() {
    vaults.modify(
        "v",
        vault -> {
          vault.words().add("b");
          vault.spare().put("s", new Card("main", "9"));
          return vault;
        });

    Vault read = vaults.getConsistent("v").orElseThrow();
    assertThat(read.words()).containsExactly("a", "b");
    assertThat(read.spare().get("s").pin()).isEqualTo("9");
  }

  @Test
  void soIsOneThatEqualsOverlooks() {
    vaults.modify("v", it -> it.with(0, new Owner("7", "Bo"), it.main(), it.cards()));

    assertThat(vaults.getConsistent("v").orElseThrow().owner().name()).isEqualTo("Bo");
  }

  @Test
  void evenARecordsOwnEquals() {
    LobbyRepository lobbies = open(LobbyRepository.class);
    Badge ann = new Badge("7", "Ann");
    lobbies.insert(new Lobby("l", ann, List.of(ann), 0));
    Badge bo = new Badge("7", "Bo");

    lobbies.modify("l", lobby -> new Lobby("l", bo, List.of(bo), 0));

    Lobby read = lobbies.getConsistent("l").orElseThrow();
    assertThat(List.of(read.guard().name(), read.guests().get(0).name())).containsOnly("Bo");
  }

  @Test
  void andOneThatNeitherEqualsNorReadingBackShows() {
    SafeRepository safes = open(SafeRepository.class);
    Entry old = new Entry("door", "old");
    safes.insert(new Safe("s", new Owner("7", "Ann"), old, List.of(old), 0));
    Entry fresh = new Entry("door", "fresh");

    safes.modify("s", safe -> new Safe("s", new Owner("7", "Bo"), fresh, List.of(fresh), 0));

    Map<String, AttributeValue> safe = raw(safes, "s");
    assertThat(safe.get("owner").s()).endsWith("Bo");
    assertThat(safe.get("front").m().get("password").s()).endsWith("fresh");
    assertThat(safe.get("back").l().get(0).m().get("password").s()).endsWith("fresh");
  }
}
