package dev.dynaloom.spi.schema;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.Layout;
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

  /** Takes members that have distinct values of one discriminator. */
  public FamilySchema(String tableName, List<? extends ItemSchema<? extends E, ?>> schemas) {
    this.tableName = tableName;
    for (ItemSchema<? extends E, ?> schema : schemas) {
      members.add(EntitySchema.of(schema));
    }
    Map<String, Layout> byKind = new LinkedHashMap<>();
    for (EntitySchema<? extends E, ?> member : members) {
      byLayout.put(member.itemLayout(), member);
      byKind.put(member.roles().kind(), member.itemLayout());
    }
    union = new Union(requireNonNull(members.get(0).roles().discriminator()).attribute(), byKind);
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
    return members.stream().filter(it -> it.roles().owns(item)).findFirst().orElse(null);
  }

  @Override
  public @Nullable Values readIfMember(ItemReader in, boolean partial) {
    try {
      Values values = union.readIfKnown(in);
      if (values != null) {
        memberOf(values).keys().recoverParts(values, partial);
      }
      return values;
    } catch (CodecException e) {
      throw e.inStoredItem(true);
    }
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
