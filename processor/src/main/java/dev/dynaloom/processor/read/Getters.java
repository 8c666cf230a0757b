package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.model.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Hands each accessible getter of a class to the one member that it belongs to, by its name. */
final class Getters {
  private static final List<String> FIELD_PREFIXES = List.of("is", "m", "_");

  private final Context context;
  private final DeclaredType type;
  private final Convention convention;
  private final Map<String, Call> unclaimed = new LinkedHashMap<>();

  Getters(Context context, DeclaredType type, Convention convention, List<Call> getters) {
    this.context = context;
    this.type = type;
    this.convention = convention;
    getters.forEach(getter -> unclaimed.put(getter.name(), getter));
  }

  /** Each field's getters. One that is named exactly after a field goes to no other. */
  Map<Field, List<Call>> claimFor(List<Field> fields) {
    Map<Field, List<Call>> claimed = new LinkedHashMap<>();
    fields.forEach(field -> claimed.put(field, claim(exactNames(field), field.hiddenBy())));
    claimed.replaceAll((field, exact) -> exact.isEmpty() ? claimNear(field, Getters::fold) : exact);
    claimed.replaceAll(
        (field, near) ->
            near.isEmpty() && needsGetter(field) ? claimNear(field, Getters::letters) : near);
    return claimed;
  }

  /** A getter without a field, and its twin with the other prefix; empty if it is taken. */
  List<Call> claimAlone(Call getter) {
    String stem = convention.stemOf(getter);
    return claim(stem == null ? List.of(getter.name()) : prefixed(stem), null);
  }

  /** Those that no member has yet, in declaration order. */
  List<Call> unclaimed() {
    return List.copyOf(unclaimed.values());
  }

  private List<String> exactNames(Field field) {
    List<String> names = new ArrayList<>();
    if (!Mirrors.isRecord(ownerOf(field.element()))) {
      names.addAll(prefixed(Names.capitalize(field.name())));
    }
    names.add(field.name());
    return names;
  }

  /** {@code getURL()} for {@code url}, {@code isActive()} for {@code mActive}, and the like. */
  private List<Call> claimNear(Field field, UnaryOperator<String> form) {
    List<String> prefixes = new ArrayList<>(FIELD_PREFIXES);
    for (Element annotated : List.of(field.element(), ownerOf(field.element()))) {
      prefixes.addAll(Mark.textsOf(annotated, "lombok.experimental.Accessors", "prefix"));
    }
    List<String> stems = new ArrayList<>(List.of(field.name()));
    prefixes.stream()
        .filter(prefix -> Convention.begins(field.name(), prefix))
        .forEach(prefix -> stems.add(field.name().substring(prefix.length())));
    for (String stem : stems) {
      List<Call> near = claim(withStem(stem, form), field.hiddenBy());
      if (!near.isEmpty()) {
        return near;
      }
    }
    return List.of();
  }

  private List<String> withStem(String wanted, UnaryOperator<String> form) {
    List<String> names = new ArrayList<>();
    for (Call getter : unclaimed.values()) {
      String stem = convention.stemOf(getter);
      if (stem != null && form.apply(stem).equals(form.apply(wanted))) {
        names.add(getter.name());
      }
    }
    return names;
  }

  /**
   * A field that is left out, or is stored by itself, is a member apart from a getter that is
   * spelled otherwise. Joining the two would drop or rename an attribute.
   */
  private boolean needsGetter(Field field) {
    List<Mark> marks = Marks.on(field.element()).all();
    if (marks.stream().anyMatch(mark -> mark.kind().ignores())) {
      return false;
    }
    boolean isAccessible = context.canUse(field.element(), type);
    return convention == Convention.OWN
        ? !isAccessible && !field.is(Modifier.TRANSIENT)
        : !isAccessible || marks.stream().noneMatch(mark -> mark.kind().isOwn());
  }

  private List<String> prefixed(String stem) {
    Call flag = unclaimed.get("is" + stem);
    return flag != null && convention.stemOf(flag) != null
        ? List.of("get" + stem, "is" + stem)
        : List.of("get" + stem);
  }

  /** What a class that hides the field declares, or a subclass of it, reads its own field. */
  private List<Call> claim(List<String> names, @Nullable TypeElement hider) {
    List<Call> named =
        names.stream()
            .flatMap(name -> Stream.ofNullable(unclaimed.get(name)))
            .filter(getter -> hider == null || !isDeclaredWithin(getter, hider))
            .toList();
    // To the Enhanced Client, getters of two attributes are two members, even over one field.
    List<Call> found =
        named.stream()
            .filter(
                it ->
                    convention == Convention.OWN
                        || attributeOf(it).equals(attributeOf(named.get(0))))
            .toList();
    found.forEach(getter -> unclaimed.remove(getter.name()));
    return found;
  }

  private String attributeOf(Call getter) {
    String stem = convention.stemOf(getter);
    return stem == null ? getter.name() : convention.attributeOf(stem);
  }

  private boolean isDeclaredWithin(Call getter, TypeElement type) {
    return context
        .generics()
        .isSubtype(ownerOf(getter.element()).asType(), Mirrors.qualifiedName(type.asType()));
  }

  private static Element ownerOf(Element member) {
    return requireNonNull(member.getEnclosingElement());
  }

  private static String fold(String stem) {
    return stem.toLowerCase(Locale.ROOT);
  }

  /** One form for {@code link_id}, {@code linkId_} and {@code LinkId}. */
  private static String letters(String stem) {
    return fold(stem).replace("_", "").replace("$", "");
  }
}
