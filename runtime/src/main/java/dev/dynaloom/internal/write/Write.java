package dev.dynaloom.internal.write;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.ExpressionWriter;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.wire.ItemWrite;
import dev.dynaloom.spi.codec.ItemSource;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One write of one item, ready to send alone or in a transaction. Its times and ids are fixed.
 *
 * @param <E> the entity
 */
public abstract class Write<E> {
  /** DynamoDB wants an expression in a transaction's update, even one that changes nothing. */
  private static final List<Action> NO_CHANGE =
      List.of(
          Action.assign(
              AttributePath.of(Property.of(0, "", "dynaloom:nothing", Codecs.STRING)), null));

  final Target<E> target;
  final EntitySchema<E, ?> schema;
  final Instant now;
  final Map<String, AttributeValue> key;
  final Checks checks;
  private boolean putsBareKey;

  Write(Target<E> target, EntitySchema<E, ?> schema, Instant now, Map<String, AttributeValue> key) {
    this.target = target;
    this.schema = schema;
    this.now = now;
    this.key = key;
    this.checks = new Checks(schema);
  }

  public final ItemKey itemKey() {
    return ItemKey.of(schema, key);
  }

  abstract ItemWrite request();

  /** Whether a second copy of the request changes nothing more, or fails its guard. */
  boolean isRepeatable() {
    return true;
  }

  /** Whether it makes an item where there is none. */
  boolean creates() {
    return false;
  }

  /** The same write, built for the item that was seen. */
  Write<E> given(Map<String, AttributeValue> stored) {
    return this;
  }

  /** Called once the write has applied. Gives the entity as stored, if the write knows it. */
  Optional<E> applied() {
    return Optional.empty();
  }

  /** The size of the item that it carries, if it carries one. */
  long itemBytes() {
    return 0;
  }

  /**
   * For an update that only removes, for which DynamoDB would make no item. It becomes a put of the
   * key, unless an item was seen.
   */
  final void createBareKey(boolean sawItem) {
    putsBareKey = !sawItem;
    checks.require(Checks.Reason.GUESS, sawItem ? Guards.present(schema) : Guards.absent(schema));
  }

  final boolean putsBareKey() {
    return putsBareKey;
  }

  final ItemWrite request(
      ItemWrite.Kind kind, @Nullable ItemSource item, ItemWrite.Returns returns) {
    return request(kind, item, List.of(), returns);
  }

  final ItemWrite update(List<Action> actions, ItemWrite.Returns returns) {
    return putsBareKey
        ? request(ItemWrite.Kind.PUT, Items.sourceOf(key), ItemWrite.Returns.NONE)
        : request(ItemWrite.Kind.UPDATE, null, actions.isEmpty() ? NO_CHANGE : actions, returns);
  }

  private ItemWrite request(
      ItemWrite.Kind kind,
      @Nullable ItemSource item,
      List<Action> actions,
      ItemWrite.Returns returns) {
    ExpressionWriter text = new ExpressionWriter(target.table());
    String update = text.update(actions);
    String condition = text.condition(checks.condition());
    return new ItemWrite(
        kind, target.table(), key, item, update, condition, text.names(), text.values(), returns);
  }
}
