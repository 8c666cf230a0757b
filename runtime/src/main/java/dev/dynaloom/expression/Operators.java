package dev.dynaloom.expression;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Expressions;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Located;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.schema.AttributePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What the paths' operators share. */
final class Operators {
  private Operators() {}

  static <E, T> Condition<E> compare(Path<E, T> left, Node.Relation relation, T value) {
    AttributePath<T> path = pathOf(left);
    return new NodeCondition<>(Nodes.compare(path, relation, Literals.operand(path, value)));
  }

  static <E, T> Condition<E> relate(Path<E, T> left, Node.Relation relation, Path<E, T> right) {
    AttributePath<T> path = pathOf(left);
    AttributePath<T> other = pathOf(Literals.require(path, right));
    if (path.equals(other)) {
      throw new InvalidRequestException(
          null, path + " is compared with itself, which DynamoDB refuses.", null);
    }
    Literals.requireSameForm(path, other);
    return new NodeCondition<>(
        new Node.Comparison(new Operand.Attribute(path), relation, new Operand.Attribute(other)));
  }

  static <E> Condition<E> test(Path<E, ?> subject, Node.Test test, AttributeValue argument) {
    return new NodeCondition<>(new Node.Call(test, pathOf(subject), argument));
  }

  /** The generated field's type arguments say what the collection's codec holds. */
  @SuppressWarnings("unchecked")
  static <V> Codec<V> elementCodec(Path<?, ?> collection) {
    return (Codec<V>) pathOf(collection).codec().element();
  }

  static <V> AttributeValue element(Path<?, ?> collection, V value) {
    return Literals.operand(pathOf(collection), Operators.<V>elementCodec(collection), value);
  }

  static <E> Condition<E> hasValue(Path<E, ?> path) {
    return new NodeCondition<>(Nodes.hasValue(pathOf(path)));
  }

  static <E> Condition<E> hasNoValue(Path<E, ?> path) {
    return new NodeCondition<>(Nodes.hasNoValue(pathOf(path)));
  }

  static <T> AttributePath<T> asStored(Path<?, T> path) {
    return pathOf(path).asStored(pathOf(path).codec());
  }

  /** What an update stores for a value; null for nothing. */
  static <T> @Nullable AttributeValue toStore(Path<?, T> field, T value) {
    AttributePath<T> path = pathOf(field);
    AttributeValue stored = Literals.orAbsent(path, value);
    Literals.requireReadable(path, path.codec(), value);
    return stored;
  }

  private static <V> List<AttributeValue> elements(
      Path<?, ?> collection, Action.Kind kind, Collection<? extends V> values) {
    List<AttributeValue> stored = new ArrayList<>(values.size());
    Codec<V> codec = elementCodec(collection);
    for (V value : values) {
      if (kind == Action.Kind.DELETE_FROM_SET) {
        stored.add(element(collection, value));
      } else {
        AttributeValue written = Literals.of(pathOf(collection), codec, value);
        if (kind == Action.Kind.ADD_TO_SET) {
          Literals.requireSteady(pathOf(collection), codec, value);
        }
        Literals.requireReadable(pathOf(collection), codec, value);
        stored.add(written);
      }
    }
    return stored;
  }

  static <E, V> Update<E> changeList(
      Path<E, ?> list, Action.Kind kind, Collection<? extends V> values) {
    if (Literals.require(pathOf(list), values).isEmpty()) {
      return Update.empty();
    }
    List<AttributeValue> elements = elements(list, kind, values);
    return ChangesUpdate.of(Action.of(kind, pathOf(list), AttributeValue.fromL(elements)));
  }

  static <E, V> Update<E> changeSet(
      Path<E, ?> set, Action.Kind kind, Collection<? extends V> values) {
    AttributePath<?> path = pathOf(set);
    if (Literals.require(path, values).isEmpty()) {
      return Update.empty();
    }
    List<AttributeValue> members = elements(set, kind, values);
    StoredType type = path.codec().storedType();
    if (type.memberType() == null) {
      throw new InvalidRequestException(
          null,
          path
              + " is stored as a list, since a DynamoDB set holds only text, numbers or bytes."
              + " Change it with set() or modify().",
          null);
    }
    return ChangesUpdate.of(Action.of(kind, path, Items.setOf(type, members)));
  }

  static <T> AttributePath<T> pathOf(Path<?, T> path) {
    return Expressions.pathOf(path);
  }

  /** What {@link CodedPath#asStoredText} gives. */
  static final class StoredText<E> extends Located<String> implements TextPath<E, String> {
    StoredText(AttributePath<String> path) {
      super(path);
    }
  }
}
