package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.annotations.Projection;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Index;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.KeySchema;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import dev.dynaloom.processor.validate.TableLimits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an entity's secondary indexes. */
final class IndexReader {
  private static final int MAX_ATTRIBUTES = 4;

  private final Context context;
  private final Members members;
  private final KeyReader keys;
  private final KeySchema tableKey;
  private final List<Index> indexes = new ArrayList<>();
  private final Map<String, Site> sites = new HashMap<>();

  IndexReader(Context context, Members members, KeyReader keys, KeySchema tableKey) {
    this.context = context;
    this.members = members;
    this.keys = keys;
    this.tableKey = tableKey;
  }

  List<Index> read(Marks typeMarks) {
    Map<String, EnhancedIndexes.Keys> enhanced = EnhancedIndexes.of(context, members);
    for (Mark mark : typeMarks.of(Anno.GSI, Anno.LSI)) {
      declared(mark, enhanced.remove(mark.text("name")));
    }
    enhanced.forEach(this::enhanced);
    return List.copyOf(indexes);
  }

  Site siteOf(Index index) {
    return requireNonNull(sites.get(index.name()));
  }

  /** An index that the Enhanced Client's annotations declare too only gains a projection here. */
  private void declared(Mark mark, EnhancedIndexes.@Nullable Keys twin) {
    String name = mark.text("name");
    boolean local = mark.kind() == Anno.LSI;
    boolean isNew = register(name, local, mark.site("name"));
    int errors = context.findings().errorCount();
    List<KeyAttribute> partition =
        local ? tableKey.partition() : side(mark, "partitionKey", Anno.PARTITION_KEY);
    KeySchema key = new KeySchema(partition, side(mark, "sortKey", Anno.SORT_KEY));
    if (context.findings().errorCount() == errors) {
      checkKey(name, local, key, mark.site());
      if (twin != null && !keyOf(twin).equals(key)) {
        context.report(Problem.INDEX_REPEATED, mark.site("name"), members.owner(), name);
      }
    }
    Projection projection = Projection.valueOf(mark.constant("projection", Projection.ALL.name()));
    String method = mark.text("method").isEmpty() ? Index.defaultMethod(name) : mark.text("method");
    List<Property> included = included(mark, projection, key);
    if (isNew) {
      add(
          new Index(
              name, local, method, key, projection, included, projected(projection, key, included)),
          mark.site("method"));
    }
  }

  private void enhanced(String name, EnhancedIndexes.Keys declared) {
    boolean local = declared.partition().isEmpty();
    boolean isNew = register(name, local, declared.site());
    int errors = context.findings().errorCount();
    KeySchema key = keyOf(declared);
    if (context.findings().errorCount() == errors) {
      checkKey(name, local, key, declared.site());
    }
    if (isNew) {
      List<Property> all = projected(Projection.ALL, key, List.of());
      add(
          new Index(name, local, Index.defaultMethod(name), key, Projection.ALL, List.of(), all),
          declared.site());
    }
  }

  private KeySchema keyOf(EnhancedIndexes.Keys declared) {
    return new KeySchema(
        declared.partition().isEmpty() ? tableKey.partition() : plain(declared.partition()),
        plain(declared.sort()));
  }

  private List<KeyAttribute> plain(List<EnhancedIndexes.Entry> side) {
    return side.stream()
        .flatMap(entry -> Stream.ofNullable(keys.plain(entry.member(), entry.mark().site())))
        .toList();
  }

  /** Checks a name; true if it is a good one and the first of its kind. */
  private boolean register(String name, boolean local, Site site) {
    if (local && !keys.hasSortKey()) {
      context.report(Problem.LSI_WITHOUT_SORT_KEY, site, name);
    }
    if (!TableLimits.isName(name)) {
      context.report(Problem.BAD_INDEX_NAME, site, name);
      return false;
    }
    if (sites.putIfAbsent(name, site) != null) {
      context.report(Problem.INDEX_REPEATED, site, members.owner(), name);
      return false;
    }
    return true;
  }

  private void add(Index index, Site methodSite) {
    String flaw = IndexMethods.flaw(index, indexes);
    if (flaw != null) {
      context.report(Problem.BAD_METHOD, methodSite, index.name(), index.method() + "()", flaw);
    }
    indexes.add(index);
  }

  private List<KeyAttribute> side(Mark index, String element, Anno kind) {
    List<String> names =
        index.texts(element).stream()
            .filter(name -> index.kind() == Anno.GSI || !name.isEmpty())
            .toList();
    List<KeyAttribute> side = new ArrayList<>();
    for (String name : names) {
      Declared member = members.named(name, index.site(element));
      if (member != null) {
        Optional.ofNullable(keys.plain(member, index.site(element))).ifPresent(side::add);
      }
    }
    for (Mark composed : index.nested("composed" + Names.capitalize(element), kind)) {
      if (!names.isEmpty()) {
        badKey(
            index.text("name"), composed.site(), "it has both " + element + " and a composed one");
      }
      Optional.ofNullable(keys.composed(composed, null)).ifPresent(side::add);
    }
    return List.copyOf(side);
  }

  private void checkKey(String name, boolean local, KeySchema key, Site site) {
    List<String> attributes = key.attributes().stream().map(KeyAttribute::attribute).toList();
    if (local ? key.sort().size() != 1 : key.partition().isEmpty()) {
      badKey(name, site, local ? "it does not have one sort key" : "it has no partition key");
    } else if (Math.max(key.partition().size(), key.sort().size()) > MAX_ATTRIBUTES) {
      badKey(name, site, "it has more than " + MAX_ATTRIBUTES + " attributes on one side");
    } else if (new HashSet<>(attributes).size() < attributes.size()) {
      badKey(name, site, "it has one attribute twice");
    }
  }

  private void badKey(String name, Site site, String reason) {
    context.report(Problem.BAD_INDEX_KEY, site, name, reason);
  }

  private List<Property> included(Mark index, Projection projection, KeySchema key) {
    List<String> names = index.texts("include");
    Site site = index.site("include");
    if (names.isEmpty() == (projection == Projection.INCLUDE)) {
      String reason =
          names.isEmpty() ? "it includes nothing" : "it has include, and projects " + projection;
      context.report(Problem.BAD_INCLUDE, site, index.text("name"), reason);
    }
    Set<Property> included = new LinkedHashSet<>();
    for (String name : names) {
      Declared member = members.named(name, site);
      if (member == null || isInKeys(member.property(), key)) {
        continue;
      }
      if (member.property().has(Role.KEY_ONLY)) {
        context.report(
            Problem.BAD_KEY_ONLY,
            site,
            member.draft().label(),
            "index \"" + index.text("name") + "\" includes it");
      }
      included.add(member.property());
    }
    return List.copyOf(included);
  }

  private List<Property> projected(Projection projection, KeySchema key, List<Property> included) {
    return members.all().stream()
        .map(Declared::property)
        .filter(
            it ->
                projection == Projection.ALL
                    || isInKeys(it, key)
                    || included.contains(it)
                    || it.has(Role.TTL))
        .toList();
  }

  private boolean isInKeys(Property property, KeySchema key) {
    return key.properties().contains(property) || tableKey.properties().contains(property);
  }
}
