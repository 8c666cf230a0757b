package dev.dynaloom.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attribute of a key. Within an entity, attributes of one name are equal. */
public sealed interface KeyAttribute {
  String attribute();

  /** The properties in it, in order, each once; not the one that picks a shard. */
  List<Property> properties();

  /** Those of the properties whose value can always be read from it. */
  default List<Property> readableProperties() {
    return properties();
  }

  /** A property's own attribute. It has a range if {@link Operators#hasRange} says so. */
  record Plain(Property property) implements KeyAttribute {
    @Override
    public String attribute() {
      return property.attribute();
    }

    @Override
    public List<Property> properties() {
      return List.of(property);
    }
  }

  /**
   * A text attribute that is made from a template.
   *
   * @param segments never empty, and never two literals or two parts in a row
   * @param sharding appends {@code #} and the shard, which the segments do not show
   */
  record Composed(
      String attribute, List<Segment> segments, @Nullable Sharding sharding, Spelling spelling)
      implements KeyAttribute {
    public List<Part> parts() {
      return segments.stream().filter(Part.class::isInstance).map(Part.class::cast).toList();
    }

    @Override
    public List<Property> properties() {
      return parts().stream().map(Part::property).toList();
    }

    @Override
    public List<Property> readableProperties() {
      return parts().stream()
          .filter(part -> !spelling.endsAtNull() && !losesCaseOf(part))
          .map(Part::property)
          .toList();
    }

    /** A key-only part has no capitals to lose: the runtime refuses them. */
    private boolean losesCaseOf(Part part) {
      return spelling.lowerCase() && part.isFreeText() && !part.property().has(Role.KEY_ONLY);
    }

    /** The text before the part at an index, or for their count after the last; may be empty. */
    public String literal(int index) {
      int at = index < parts().size() ? segments.indexOf(parts().get(index)) : segments.size();
      return at > 0 && segments.get(at - 1) instanceof Literal literal ? literal.text() : "";
    }

    /**
     * The index of the part that takes any text in a verbatim key: the last that may hold the text
     * before it. A key that can end early has no end to be read from.
     */
    public int openPart() {
      int open = parts().size() - 1;
      while (open > 0
          && !spelling.endsAtNull()
          && !literal(open).codePoints().allMatch(parts().get(open)::mayHold)) {
        open--;
      }
      return open;
    }
  }

  /** The options of a composed key, as its annotation has them. */
  record Spelling(boolean verbatim, boolean lowerCase, boolean endsAtNull) {}

  /** A piece of a template. */
  sealed interface Segment {}

  /** Fixed text, never empty, with doubled braces made single. */
  record Literal(String text) implements Segment {}

  /**
   * A property in a template; it occurs there once.
   *
   * @param padWidth the digits to which a whole number is padded, or 0
   * @param hasRange whether the text sorts in the value's order: for text, a padded number, or a
   *     time of ordered and fixed-width text. Begins-with needs {@link Operators#TEXT} as well
   */
  record Part(Property property, int padWidth, boolean hasRange) implements Segment {
    /** Whether it is anything but a number, a boolean, an enum, a UUID or a time that sorts. */
    public boolean isFreeText() {
      ValueType type = property.type().unwrapped();
      if (type instanceof ValueType.Scalar scalar) {
        return scalar.storage() != Storage.N
            && scalar.storage() != Storage.BOOL
            && scalar.kind() != ScalarKind.UUID
            && scalar.operators() != Operators.ORDERED_TIME;
      }
      return !(type instanceof ValueType.EnumOf);
    }

    /** Whether its text varies in length, and can be expected to have a character. */
    public boolean mayHold(int character) {
      return property.type().unwrapped() instanceof ValueType.EnumOf constants
          ? constants.byToString() || Character.isJavaIdentifierPart(character)
          : isFreeText();
    }
  }

  /** Two or more shards, picked by a hash of a property that is stored as S, N or BOOL. */
  record Sharding(int shards, Property by) {}
}
