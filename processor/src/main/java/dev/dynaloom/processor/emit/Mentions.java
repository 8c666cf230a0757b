package dev.dynaloom.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.model.Construction;
import dev.dynaloom.processor.model.EntityModel;
import dev.dynaloom.processor.model.FamilyModel;
import dev.dynaloom.processor.model.Group;
import dev.dynaloom.processor.model.Member;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.ObjectShape;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.ValueType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The first words of the type names that generated code may spell. A variable or a nested class
 * with such a name would hide the type.
 */
final class Mentions {
  private final Set<String> words = new HashSet<>(List.of("java", "dev"));

  private Mentions() {}

  static Set<String> in(EntityModel entity) {
    Mentions mentions = new Mentions();
    mentions.add(entity.names().schema());
    mentions.add(entity.shape());
    entity.nested().values().forEach(mentions::add);
    return mentions.words;
  }

  static Set<String> in(FamilyModel family) {
    Mentions mentions = new Mentions();
    mentions.add(family.type());
    family.members().forEach(member -> mentions.words.addAll(in(member)));
    return mentions.words;
  }

  private void add(ObjectShape shape) {
    add(shape.type());
    if (shape.construction() instanceof Construction.Builder builder) {
      add(builder.owner());
      add(builder.builderType());
    }
    for (Member member : shape.members()) {
      if (member instanceof Group group) {
        add(group.shape());
      } else if (member instanceof Property property) {
        add(property.type());
      }
    }
  }

  private void add(ValueType type) {
    add(type.javaType());
    if (type instanceof ValueType.Converted converted) {
      add(converted.converter());
    } else if (type instanceof ValueType.Wrapper wrapper) {
      add(wrapper.value());
    } else if (type instanceof ValueType.Json json) {
      add(json.value());
    } else if (type instanceof ValueType.Compressed compressed) {
      add(compressed.value());
    } else if (type instanceof ValueType.OptionalOf optional) {
      add(optional.value());
    } else if (type instanceof ValueType.ListOf list) {
      add(list.element());
    } else if (type instanceof ValueType.SetOf set) {
      add(set.element());
    } else if (type instanceof ValueType.MapOf map) {
      add(map.key());
      add(map.value());
    }
  }

  private void add(TypeName type) {
    // The JDK's types appear in no expression under a name that a constant could have.
    if (Names.raw(type) instanceof ClassName name && !name.packageName().startsWith("java.")) {
      words.add(name.topLevelClassName().simpleName());
      words.add(name.packageName().split("\\.", -1)[0]);
    }
  }
}
