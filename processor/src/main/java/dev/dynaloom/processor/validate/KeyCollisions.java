package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.EntityModel;
import dev.dynaloom.processor.model.KeyAttribute;
import java.util.List;
import java.util.stream.IntStream;

/** Finds entities of one table whose items could get the same table key. */
public final class KeyCollisions {
  private KeyCollisions() {}

  /** Reports the first of the earlier members that an entity could collide with. */
  public static void check(
      EntityModel entity, List<EntityModel> earlier, Site site, Findings findings) {
    earlier.stream()
        .filter(other -> collide(entity, other))
        .findFirst()
        .ifPresent(
            other -> {
              String name = entity.type().simpleName();
              String rival = other.type().simpleName();
              if (entity.byKey()) {
                findings.add(Problem.BAD_BY_KEY, site, name, rival + " could have the same one");
              } else {
                findings.add(Problem.KEYS_COLLIDE, site, rival, name);
              }
            });
  }

  /** An entity outside a family knows no other templates, and goes by how its own key begins. */
  public static void checkAlone(EntityModel entity, Site site, Findings findings) {
    List<KeyAttribute> key = entity.keys().attributes();
    if (entity.byKey()
        && entity.family() == null
        && !key.isEmpty()
        && key.stream().allMatch(it -> fixedStart(it).isEmpty())) {
      findings.add(
          Problem.BAD_BY_KEY, site, entity.type().simpleName(), "that begins with no fixed text");
    }
  }

  /** The same holds between two that are not of one family, if either has no attribute. */
  static void checkStrangers(EntityModel entity, EntityModel other, Site site, Findings findings) {
    boolean related = entity.family() != null && entity.family().equals(other.family());
    boolean apart =
        entity.keys().attributes().stream()
            .anyMatch(
                left ->
                    other.keys().attributes().stream().anyMatch(right -> beginApart(left, right)));
    if ((entity.byKey() || other.byKey()) && !related && !apart) {
      findings.add(
          Problem.BAD_BY_KEY,
          site,
          (entity.byKey() ? entity : other).type().simpleName(),
          "that of "
              + (entity.byKey() ? other : entity).type().simpleName()
              + " can begin alike, and they are not of one sealed family");
    }
  }

  private static boolean beginApart(KeyAttribute left, KeyAttribute right) {
    return left.attribute().equals(right.attribute())
        && !admits(left, fixedStart(right))
        && !admits(right, fixedStart(left));
  }

  private static boolean admits(KeyAttribute key, String text) {
    boolean constant =
        key instanceof KeyAttribute.Composed composed
            && composed.parts().isEmpty()
            && composed.sharding() == null;
    return constant ? text.equals(fixedStart(key)) : text.startsWith(fixedStart(key));
  }

  /**
   * Kinds that are told by their keys may have some in common, if a rule says whose they are. The
   * runtime applies it to each item, and refuses to write a key that is another kind's.
   */
  private static boolean collide(EntityModel entity, EntityModel other) {
    List<KeyAttribute> left = entity.keys().attributes();
    List<KeyAttribute> right = other.keys().attributes();
    // Keys of different attributes are another error, and do not count.
    return left.size() == right.size()
        && IntStream.range(0, left.size())
            .allMatch(i -> couldMeet(left.get(i), right.get(i), entity.byKey()))
        && !(entity.byKey() && (isSpecialCase(left, right) || isSpecialCase(right, left)));
  }

  private static boolean couldMeet(KeyAttribute left, KeyAttribute right, boolean separated) {
    return left.attribute().equals(right.attribute())
        && !beginApart(left, right)
        && new KeyTexts(left, separated).overlaps(new KeyTexts(right, separated));
  }

  /**
   * As {@code order:{id}:line:{n}} is of {@code order:{id}}, and the one item that heads a
   * partition is of the many beside it.
   */
  private static boolean isSpecialCase(List<KeyAttribute> narrow, List<KeyAttribute> wide) {
    if (literals(narrow.get(0)).equals(literals(wide.get(0))) && isHead(narrow) && !isHead(wide)) {
      return true;
    }
    List<Integer> differing =
        IntStream.range(0, narrow.size())
            .filter(i -> !literals(narrow.get(i)).equals(literals(wide.get(i))))
            .boxed()
            .toList();
    return !differing.isEmpty()
        && differing.stream().allMatch(i -> goesOnFrom(narrow.get(i), wide.get(i)));
  }

  private static boolean isHead(List<KeyAttribute> key) {
    return key.get(0).properties().containsAll(key.get(key.size() - 1).properties());
  }

  /** Only with a word that is set off, since a mere delimiter may well be within a value. */
  private static boolean goesOnFrom(KeyAttribute longer, KeyAttribute shorter) {
    List<String> all = literals(longer);
    List<String> first = literals(shorter);
    int last = first.size() - 1;
    return first.get(last).isEmpty()
        && all.size() > last
        && all.get(last).matches("(?s)[^\\p{L}\\p{N}].*\\p{L}.*")
        && all.subList(0, last).equals(first.subList(0, last));
  }

  /** The text around each part. */
  private static List<String> literals(KeyAttribute key) {
    return key instanceof KeyAttribute.Composed composed
        ? IntStream.rangeClosed(0, composed.parts().size()).mapToObj(composed::literal).toList()
        : List.of("", "");
  }

  /** Most keys differ here already, which spares a large family the search. */
  private static String fixedStart(KeyAttribute key) {
    return key instanceof KeyAttribute.Composed composed
            && composed.segments().get(0) instanceof KeyAttribute.Literal literal
        ? literal.text()
        : "";
  }
}
