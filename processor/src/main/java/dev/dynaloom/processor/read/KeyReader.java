package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.KeyAttribute.Composed;
import dev.dynaloom.processor.model.KeyAttribute.Segment;
import dev.dynaloom.processor.model.KeyAttribute.Sharding;
import dev.dynaloom.processor.model.KeySchema;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import dev.dynaloom.processor.model.Storage;
import dev.dynaloom.processor.model.ValueType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the table's key, and single key attributes for indexes. Null stands for a reported one. */
final class KeyReader {
  private static final int MAX_NAME_BYTES = 255;
  private static final int MAX_SHARDS = 1000;
  private static final Set<Role> SET_ONCE = Set.of(Role.CREATED, Role.GENERATED_ID, Role.SET_ONCE);

  private final Context context;
  private final Members members;
  private final Map<String, Composed> composed = new LinkedHashMap<>();
  private final Set<String> mentioned = new HashSet<>();
  private boolean understoodAll = true;
  private boolean hasSortKey;

  KeyReader(Context context, Members members) {
    this.context = context;
    this.members = members;
  }

  /** Whether a key's annotation asks for more than a property's own attribute. */
  static boolean composes(Mark key) {
    return !key.text("template").isEmpty() || isSharded(key);
  }

  private static boolean isSharded(Mark key) {
    return key.number("shards", 1) != 1 || !key.text("shardBy").isEmpty();
  }

  @Nullable KeySchema tableKey(Marks typeMarks, Site entity) {
    List<Source> partitions = sources(typeMarks, Anno.PARTITION_KEY, Anno.SDK_PARTITION_KEY);
    List<Source> sorts = sources(typeMarks, Anno.SORT_KEY, Anno.SDK_SORT_KEY);
    hasSortKey = !sorts.isEmpty();
    if (partitions.isEmpty()) {
      context.report(Problem.KEY_MISSING, entity, members.owner());
    }
    KeyAttribute partition = single(partitions, "partition key");
    KeyAttribute sort = single(sorts, "sort key");
    if (partition == null || (hasSortKey && sort == null)) {
      return null;
    }
    if (sort != null && sort.attribute().equals(partition.attribute())) {
      context.conflict(
          members.owner() + "'s attribute \"" + sort.attribute() + "\"",
          sorts.get(0).mark(),
          partitions.get(0).mark());
      return null;
    }
    KeySchema key = new KeySchema(List.of(partition), sort == null ? List.of() : List.of(sort));
    if (partition instanceof Composed text
        && text.sharding() != null
        && !key.properties().contains(text.sharding().by())) {
      badShards(
          partitions.get(0).mark(),
          text.attribute(),
          "a get could not know the shard without " + text.sharding().by().name());
    }
    return key;
  }

  /** Whether the entity declares a sort key, even a wrong one. */
  boolean hasSortKey() {
    return hasSortKey;
  }

  boolean isComposed(String attribute) {
    return composed.containsKey(attribute);
  }

  @Nullable KeyAttribute plain(Declared member, Site site) {
    Property property = member.property();
    if (property.has(Role.KEY_ONLY)) {
      mentioned.add(property.name());
      context.report(Problem.BAD_KEY_ONLY, site, member.draft().label(), "is a key itself");
      return null;
    }
    if (!property.type().isStoredAs(Storage.S, Storage.N, Storage.B)) {
      context.report(Problem.KEY_UNUSABLE, site, member.draft().label(), describe(property));
      return null;
    }
    checkName(property.attribute(), member.draft().label(), site);
    return member.draft().hasStandInType() ? null : new KeyAttribute.Plain(property);
  }

  /** A key with a template; {@code member} is the one that carries the annotation, if any. */
  @Nullable Composed composed(Mark mark, @Nullable Declared member) {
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
      understoodAll = false;
      return null;
    }
    int errors = context.findings().errorCount();
    List<Segment> segments = segments(template, mark.site("template"), member);
    Composed key =
        new Composed(name, segments, isSharded(mark) ? sharding(mark, name, template) : null);
    checkName(name, "A composed key of " + members.owner(), mark.site("name"));
    if (context.findings().errorCount() > errors) {
      understoodAll = false;
      return null;
    }
    Composed earlier = composed.putIfAbsent(name, key);
    if (earlier == null) {
      members.reserve(name, "A composed key");
    } else if (!earlier.equals(key)) {
      context.report(Problem.KEY_CONFLICT, mark.site(), members.owner(), name);
    }
    return key;
  }

  /** Reports properties that a key alone cannot keep. Call it after all keys are read. */
  void checkKeyOnly(KeySchema tableKey) {
    for (Declared member : members.withRole(Role.KEY_ONLY)) {
      if (understoodAll && !mentioned.contains(member.property().name())) {
        context.report(
            Problem.BAD_KEY_ONLY,
            member.draft().site(),
            member.draft().label(),
            "no template has it");
      } else if (!tableKey.partition().isEmpty()
          && !tableKey.properties().contains(member.property())
          && SET_ONCE.stream().anyMatch(member.property()::has)) {
        context.report(
            Problem.BAD_KEY_ONLY,
            member.draft().site(),
            member.draft().label(),
            "is set once, and a save needs its attribute to keep it in an index key");
      }
    }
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
      understoodAll = false;
    }
    Mark mark = sources.get(0).mark();
    Declared member = sources.get(0).member();
    KeyAttribute key =
        member == null || composes(mark) ? composed(mark, member) : plain(member, mark.site());
    if (key != null) {
      key.properties().forEach(property -> checkStable(property, mark.site()));
    }
    return key;
  }

  private void checkStable(Property property, Site site) {
    String label = members.owner() + "." + property.name();
    if (property.has(Role.VERSION) || property.has(Role.UPDATED)) {
      context.report(Problem.KEY_UNUSABLE, site, label, "every write changes it");
    } else if (property.presence() == Property.Presence.OPTIONAL
        || property.type().javaType().toString().startsWith("java.util.Optional")) {
      context.report(Problem.KEY_UNUSABLE, site, label, "it is optional");
    }
  }

  private List<Segment> segments(String text, Site site, @Nullable Declared carrier) {
    Template template = Template.parse(text);
    if (template.flaw() != null) {
      context.report(Problem.BAD_TEMPLATE, site, text, template.flaw());
      return List.of();
    }
    int errors = context.findings().errorCount();
    List<Segment> segments = new ArrayList<>();
    boolean hasCarrier = false;
    for (Template.Piece piece : template.pieces()) {
      Declared member = piece.isPart() ? members.named(piece.text(), site) : null;
      if (member != null) {
        segments.add(part(member, piece.width(), site));
        hasCarrier |= member.equals(carrier);
      } else if (!piece.isPart()) {
        segments.add(new KeyAttribute.Literal(piece.text()));
      }
    }
    if (carrier != null && !hasCarrier && context.findings().errorCount() == errors) {
      context.report(
          Problem.BAD_TEMPLATE,
          site,
          text,
          "it is on "
              + carrier.draft().label()
              + " and does not have it as a part; move it to the type");
    }
    return List.copyOf(segments);
  }

  private KeyAttribute.Part part(Declared member, int width, Site site) {
    Property property = member.property();
    mentioned.add(property.name());
    if (checkPart(member, site)
        && width > 0
        && !member.draft().hasStandInType()
        && !Scalars.isWholeNumber(property.type())) {
      context.report(
          Problem.BAD_PART,
          site,
          member.draft().label(),
          "it has a width, and is not stored as a whole number");
    }
    boolean sortsAsText =
        property.type().storage() == Storage.S && property.type().operators().hasRange();
    return new KeyAttribute.Part(property, width, width > 0 || sortsAsText);
  }

  private boolean checkPart(Declared member, Site site) {
    Property property = member.property();
    if (property.has(Role.VERSION)) {
      context.report(
          Problem.BAD_PART, site, member.draft().label(), "an update raises it without reading it");
      return false;
    }
    if (!property.type().isStoredAs(Storage.S, Storage.N, Storage.BOOL)) {
      context.report(Problem.BAD_PART, site, member.draft().label(), describe(property));
      return false;
    }
    return true;
  }

  private @Nullable Sharding sharding(Mark mark, String name, String template) {
    long shards = mark.number("shards", 1);
    String by = mark.text("shardBy");
    if (shards < 2 || shards > MAX_SHARDS) {
      badShards(mark, name, "their count is " + shards);
    }
    if (by.isEmpty()) {
      badShards(mark, name, "no property picks the shard");
      return null;
    }
    if (Template.parse(template).pieces().stream()
        .anyMatch(it -> it.isPart() && it.text().equals(by))) {
      badShards(
          mark, name, by + " is a part of this key, so the items of one key would share a shard");
    }
    Declared member = members.named(by, mark.site("shardBy"));
    return member != null && checkPart(member, mark.site("shardBy"))
        ? new Sharding((int) shards, member.property())
        : null;
  }

  private void badShards(Mark mark, String name, String reason) {
    context.report(Problem.BAD_SHARDS, mark.site("shards"), name, reason);
  }

  private void checkName(String attribute, String label, Site site) {
    if (attribute.getBytes(StandardCharsets.UTF_8).length > MAX_NAME_BYTES) {
      context.report(Problem.BAD_ATTRIBUTE_NAME, site, label);
    }
  }

  private static String describe(Property property) {
    String type = "it is " + Names.show(property.valueType());
    return property.type() instanceof ValueType.ObjectRef
        ? type
            + ", which is stored as a map; give a record of one component @StoredAs(Form.VALUE), or"
            + " @Flatten the object and take its properties as keys"
        : type;
  }

  /** A key's annotation, and the member that carries it, unless the type does. */
  private record Source(Mark mark, @Nullable Declared member) {}
}
