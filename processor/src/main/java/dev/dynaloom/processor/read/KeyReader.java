package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.KeyAttribute.Composed;
import dev.dynaloom.processor.model.KeyAttribute.Segment;
import dev.dynaloom.processor.model.KeyAttribute.Sharding;
import dev.dynaloom.processor.model.KeyAttribute.Spelling;
import dev.dynaloom.processor.model.KeySchema;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Storage;
import dev.dynaloom.processor.validate.AttributeDraft;
import dev.dynaloom.processor.validate.AttributeDraft.Shards;
import dev.dynaloom.processor.validate.EntityChecks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the table's key, and composed key attributes for indexes. */
final class KeyReader {
  private final Context context;
  private final Members members;
  private final EntityChecks checks;
  private boolean skippedAKey;

  KeyReader(Context context, Members members, EntityChecks checks) {
    this.context = context;
    this.members = members;
    this.checks = checks;
  }

  /** Whether a key's annotation asks for more than a property's own attribute. */
  static boolean composes(Mark key) {
    Spelling spelling = spellingOf(key);
    return !key.text("template").isEmpty()
        || isSharded(key)
        || spelling.lowerCase()
        || spelling.endsAtNull();
  }

  private static Spelling spellingOf(Mark key) {
    return new Spelling(
        key.constant("escaping", "").equals("VERBATIM"),
        key.flag("lowerCase", false),
        key.flag("endsAtNull", false));
  }

  private static boolean isSharded(Mark key) {
    return key.number("shards", 1) != 1 || !key.text("shardBy").isEmpty();
  }

  /** The table's key, which is empty if it could not be read. */
  KeySchema tableKey(Marks typeMarks, Site entity) {
    List<Source> partitions = sources(typeMarks, Anno.PARTITION_KEY, Anno.SDK_PARTITION_KEY);
    List<Source> sorts = sources(typeMarks, Anno.SORT_KEY, Anno.SDK_SORT_KEY);
    if (partitions.isEmpty()) {
      context.report(Problem.KEY_MISSING, entity, members.owner());
    }
    KeyAttribute partition = single(partitions, "partition key");
    KeyAttribute sort = single(sorts, "sort key");
    KeySchema key =
        partition == null || (sort == null && !sorts.isEmpty())
            ? new KeySchema(List.of(), List.of())
            : new KeySchema(List.of(partition), sort == null ? List.of() : List.of(sort));
    checks.checkTableKey(key, !sorts.isEmpty());
    return key;
  }

  /** Whether a key's annotation was reported and not read. */
  boolean skippedAKey() {
    return skippedAKey;
  }

  static AttributeDraft plain(Declared member, Site site) {
    return new AttributeDraft.Plain(new KeyAttribute.Plain(member.property()), site);
  }

  /**
   * A key with a template, or null after an error; {@code member} carries the annotation, if any.
   */
  @Nullable AttributeDraft composed(Mark mark, @Nullable Declared member) {
    String name = mark.text("name");
    String template = mark.text("template");
    if (member != null) {
      name = name.isEmpty() ? member.property().attribute() : name;
      template = template.isEmpty() ? "{" + member.property().name() + "}" : template;
    }
    if (name.isEmpty() || template.isEmpty()) {
      context.report(
          Problem.KEY_INCOMPLETE,
          mark.site(),
          members.owner(),
          name.isEmpty() ? "name" : "template");
      skippedAKey = true;
      return null;
    }
    Spelling spelling = spellingOf(mark);
    Template parsed = Template.parse(template, spelling.verbatim());
    List<Segment> segments = segments(template, parsed, mark.site("template"));
    Shards shards =
        isSharded(mark) ? new Shards(mark.number("shards", 1), mark.text("shardBy")) : null;
    return new AttributeDraft.Composed(
        new Composed(
            name,
            segments,
            shards == null ? null : sharding(shards, mark.site("shardBy")),
            spelling),
        mark.site(),
        template,
        parsed.partNames(),
        parsed.flaw() == null && segments.size() == parsed.pieces().size(),
        member == null ? null : member.property(),
        shards,
        mark.states("escaping"));
  }

  private List<Source> sources(Marks typeMarks, Anno own, Anno fromSdk) {
    List<Source> sources = new ArrayList<>();
    typeMarks.of(own).forEach(mark -> sources.add(new Source(mark, null)));
    for (Declared member : members.all()) {
      // Beside the Enhanced Client's annotation, ours says the same or more.
      List<Mark> marks = member.marks().of(member.marks().has(own) ? own : fromSdk);
      marks.forEach(mark -> sources.add(new Source(mark, member)));
    }
    return sources;
  }

  private @Nullable KeyAttribute single(List<Source> sources, String side) {
    if (sources.isEmpty()) {
      return null;
    }
    for (Source extra : sources.subList(1, sources.size())) {
      context.report(Problem.KEY_DOUBLED, extra.mark().site(), members.owner(), side);
      skippedAKey = true;
    }
    Mark mark = sources.get(0).mark();
    Declared member = sources.get(0).member();
    AttributeDraft draft =
        member == null || composes(mark) ? composed(mark, member) : plain(member, mark.site());
    if (draft == null) {
      return null;
    }
    checks.checkTableKeySide(draft, mark.label());
    return draft.isComplete() ? draft.key() : null;
  }

  /** The segments, without the parts that are no properties. */
  private List<Segment> segments(String text, Template template, Site site) {
    if (template.flaw() != null) {
      context.report(Problem.BAD_TEMPLATE, site, text, template.flaw());
      return List.of();
    }
    List<Segment> segments = new ArrayList<>();
    for (Template.Piece piece : template.pieces()) {
      Declared member = piece.isPart() ? members.named(piece.text(), site) : null;
      if (member != null) {
        segments.add(part(member.property(), piece.width()));
      } else if (!piece.isPart()) {
        segments.add(new KeyAttribute.Literal(piece.text()));
      }
    }
    return List.copyOf(segments);
  }

  private static KeyAttribute.Part part(Property property, int width) {
    boolean sortsAsText =
        property.type().storage() == Storage.S && property.type().operators().hasRange();
    return new KeyAttribute.Part(property, width, width > 0 || sortsAsText);
  }

  private @Nullable Sharding sharding(Shards shards, Site site) {
    Declared member = shards.by().isEmpty() ? null : members.named(shards.by(), site);
    return member == null ? null : new Sharding((int) shards.count(), member.property());
  }

  /** A key's annotation, and the member that carries it, unless the type does. */
  private record Source(Mark mark, @Nullable Declared member) {}
}
