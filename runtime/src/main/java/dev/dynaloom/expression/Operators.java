package dev.dynaloom.expression;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.schema.AttributePath;
import java.util.Collection;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What the paths' operators share. */
final class Operators {
  private Operators() {}

  static <E, T> Condition<E> compare(Path<E, T> left, Node.Relation relation, T value) {
    AttributePath<T> path = left.attributePath();
    return new Condition<>(Nodes.compare(path, relation, Literals.of(path, value)));
  }

  static <E, T> Condition<E> relate(Path<E, T> left, Node.Relation relation, Path<E, T> right) {
    AttributePath<T> path = left.attributePath();
    AttributePath<T> other = Literals.require(path, right).attributePath();
    if (path.equals(other)) {
      throw new InvalidRequestException(
          null, path + " is compared with itself, which DynamoDB refuses.", null);
    }
    Literals.requireSameForm(path, other);
    return new Condition<>(
        new Node.Comparison(new Operand.Attribute(path), relation, new Operand.Attribute(other)));
  }

  static <E> Condition<E> test(Path<E, ?> subject, Node.Test test, AttributeValue argument) {
    return new Condition<>(new Node.Call(test, subject.attributePath(), argument));
  }

  /** The generated field's type arguments say what the collection's codec holds. */
  @SuppressWarnings("unchecked")
  static <V> Codec<V> elementCodec(Path<?, ?> collection) {
    return (Codec<V>) collection.attributePath().codec().element();
  }

  static <V> AttributeValue element(Path<?, ?> collection, V value) {
    return Literals.of(collection.attributePath(), Operators.<V>elementCodec(collection), value);
  }

  static <E, V> Update<E> changeList(
      Path<E, ?> list, Action.Kind kind, Collection<? extends V> values) {
    if (Literals.require(list.attributePath(), values).isEmpty()) {
      return Update.empty();
    }
    List<AttributeValue> elements = values.stream().map(value -> element(list, value)).toList();
    return Update.of(Action.of(kind, list.attributePath(), AttributeValue.fromL(elements)));
  }

  static <E, V> Update<E> changeSet(
      Path<E, ?> set, Action.Kind kind, Collection<? extends V> values) {
    AttributePath<?> path = set.attributePath();
    if (Literals.require(path, values).isEmpty()) {
      return Update.empty();
    }
    List<AttributeValue> members = values.stream().map(value -> element(set, value)).toList();
    AttributeValue stored =
        switch (path.codec().storedType()) {
          case SS ->
              AttributeValue.fromSs(members.stream().map(AttributeValue::s).distinct().toList());
          case NS ->
              AttributeValue.fromNs(
                  members.stream()
                      .map(member -> Numbers.canonical(member.n()))
                      .distinct()
                      .toList());
          case BS ->
              AttributeValue.fromBs(members.stream().map(AttributeValue::b).distinct().toList());
          default ->
              throw new InvalidRequestException(
                  null,
                  path
                      + " is stored as a list, since a DynamoDB set holds only text, numbers or"
                      + " bytes. Change it with set() or modify().",
                  null);
        };
    return Update.of(Action.of(kind, path, stored));
  }
}
