package dev.dynaloom.table;

import dev.dynaloom.table.Line.Keyword;
import dev.dynaloom.table.Line.Mark;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes to an entity's unique values. Whatever a claim's id is made from counts. */
final class UniqueComparison {
  private UniqueComparison() {}

  static void compare(Versions versions, Pairing attributes) {
    attributes.removed().forEach(was -> compare(versions, was, null, was));
    attributes.added().forEach(is -> compare(versions, null, is, is));
    attributes.pairs().forEach((was, is) -> compare(versions, was, is, is));
  }

  private static void compare(
      Versions versions, @Nullable Line was, @Nullable Line is, Line shown) {
    List<Object> before = recipeOf(versions.before(), was);
    List<Object> after = recipeOf(versions.after(), is);
    if (!before.equals(after)) {
      versions.report(
          before.isEmpty()
              ? ChangeKind.UNIQUE_ADDED
              : after.isEmpty() ? ChangeKind.UNIQUE_REMOVED : ChangeKind.UNIQUE_CHANGED,
          "." + shown.javaName());
    }
  }

  /** Empty for an attribute that is not unique. */
  private static List<Object> recipeOf(LockedEntity entity, @Nullable Line attribute) {
    List<Object> recipe = new ArrayList<>();
    if (attribute != null && attribute.has(Mark.UNIQUE)) {
      recipe.add(entity.table.get(Mark.DISCRIMINATOR).stream().skip(1).toList());
      recipe.add(entity.table.has(Mark.BY_KEY));
      for (Line part : entity.line.all(Keyword.ATTRIBUTE)) {
        if (part.equals(attribute) || attribute.get(Mark.UNIQUE).contains(part.javaName())) {
          // An enum's class is not stored.
          recipe.add(List.of(part.name(), part.form().is("enum") ? Term.NONE : part.form()));
        }
      }
    }
    return recipe;
  }
}
