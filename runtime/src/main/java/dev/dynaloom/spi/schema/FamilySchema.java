package dev.dynaloom.spi.schema;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Layout;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Union;
import dev.dynaloom.spi.codec.Values;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The entities under one sealed interface, which share a table.
 *
 * @param <E> the sealed interface
 */
public final class FamilySchema<E> implements ItemSchema<E, Object>, Kinds<E> {
  private final String tableName;
  private final List<EntitySchema<? extends E, ?>> members = new ArrayList<>();
  private final IdentityHashMap<Layout, EntitySchema<? extends E, ?>> byLayout =
      new IdentityHashMap<>();
  private final Union union;
  final Ownership ownership;

  /** Takes members that have distinct values of one discriminator, or keys that cannot meet. */
  public FamilySchema(String tableName, List<? extends ItemSchema<? extends E, ?>> schemas) {
    this.tableName = tableName;
    for (ItemSchema<? extends E, ?> schema : schemas) {
      members.add(EntitySchema.of(schema));
    }
    ownership = new Ownership(List.copyOf(members), true);
    union = unite();
  }

  /** One entity, among the kinds that it knows. */
  FamilySchema(EntitySchema<E, ?> entity, Ownership ownership) {
    tableName = entity.tableName();
    members.add(entity);
    this.ownership = ownership;
    union = unite();
  }

  private Union unite() {
    Map<String, Layout> byKind = new LinkedHashMap<>();
    for (EntitySchema<? extends E, ?> member : members) {
      byLayout.put(member.itemLayout(), member);
      byKind.put(member.roles().kind(), member.itemLayout());
    }
    Property<String> tag = members.get(0).roles().discriminator();
    return tag != null
        ? new Union(tag.attribute(), byKind, null)
        : new Union(
            members.get(0).keys().tableKey().stream().map(KeyAttribute::attribute).toList(),
            members.stream().map(EntitySchema::itemLayout).toList(),
            this::layoutOf);
  }

  private @Nullable Layout layoutOf(Map<String, AttributeValue> item) {
    EntitySchema<?, ?> owner = ownerOf(item);
    return owner == null ? null : owner.itemLayout();
  }

  @Override
  public String tableName() {
    return tableName;
  }

  @Override
  public List<EntitySchema<? extends E, ?>> members() {
    return members;
  }

  @Override
  public List<EntitySchema<?, ?>> tableMembers() {
    return List.copyOf(members);
  }

  @Override
  public @Nullable EntitySchema<? extends E, ?> ownerOf(Map<String, AttributeValue> item) {
    return ownership.ownerAmong(members, item);
  }

  @Override
  public @Nullable Values readIfMember(ItemReader in, Extent extent) {
    Values values = union.readIfKnown(in);
    if (values == null && !members.get(0).roles().byKey()) {
      Map<String, AttributeValue> item = in.stored();
      Layout layout = layoutOf(item);
      values = layout == null ? null : Items.fromMap(item, layout::read);
    }
    return values == null ? null : memberOf(values).withParts(values, extent);
  }

  @Override
  public E checkedCreate(Values values) {
    return memberOf(values).checkedCreate(values);
  }

  @Override
  public EntitySchema<? extends E, ?> memberOf(Values values) {
    return requireNonNull(byLayout.get(values.layout()));
  }
}
