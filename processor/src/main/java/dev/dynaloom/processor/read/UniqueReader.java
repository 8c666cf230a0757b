package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Unique;
import dev.dynaloom.processor.validate.UniqueChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads an entity's {@code @Unique} annotations. */
final class UniqueReader {
  private UniqueReader() {}

  static List<Unique> read(Context context, Members members, UniqueChecks checks) {
    List<Unique> uniques = new ArrayList<>();
    for (Declared member : members.all()) {
      Mark mark = context.onlyOne(member.marks().of(Anno.UNIQUE), member.draft().label());
      if (mark != null) {
        Site site = mark.site("scope");
        List<Property> scope =
            mark.texts("scope").stream()
                .map(name -> members.named(name, site))
                .filter(Objects::nonNull)
                .map(Declared::property)
                .toList();
        Unique unique = new Unique(member.property(), scope);
        checks.check(unique, mark.site(), uniques);
        uniques.add(unique);
      }
    }
    return List.copyOf(uniques);
  }
}
