package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.diagnostic.Spelling;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entity's properties, for the annotations that name them. */
final class Members {
  private final Context context;
  private final String owner;
  private final List<Declared> all;
  private final Map<String, Declared> byName = new LinkedHashMap<>();

  Members(Context context, String owner, List<Declared> all) {
    this.context = context;
    this.owner = owner;
    this.all = all;
    all.forEach(member -> byName.putIfAbsent(member.property().name(), member));
  }

  /** The entity's simple name. */
  String owner() {
    return owner;
  }

  List<Declared> all() {
    return all;
  }

  /** The property of a name, or null after reporting that there is none. */
  @Nullable Declared named(String name, Site site) {
    Declared member = byName.get(name);
    if (member == null) {
      Optional<String> meant =
          all.stream()
              .map(Declared::property)
              .filter(property -> property.attribute().equals(name))
              .map(Property::name)
              .findFirst()
              .or(() -> Spelling.nearest(name, byName.keySet()));
      context.findings().addUnknownProperty(site, owner, name, meant);
    }
    return member;
  }

  List<Declared> withRole(Role role) {
    return all.stream().filter(member -> member.property().has(role)).toList();
  }
}
