package dev.dynaloom.internal.expression;

import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.StoredOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Evaluates a condition as DynamoDB does. The service says only that a write's whole condition
 * failed; this finds the part that did.
 */
public final class Evaluation {
  private Evaluation() {}

  /** What a condition is evaluated on. */
  public interface Subject {
    @Nullable AttributeValue at(AttributePath<?> path);

    /** Whether two values of a path are there, and equal. */
    default boolean same(
        AttributePath<?> path, @Nullable AttributeValue one, @Nullable AttributeValue other) {
      return Items.same(one, other);
    }

    /** The same for two elements of the collection at a path. */
    default boolean sameElement(AttributePath<?> path, AttributeValue one, AttributeValue other) {
      return Items.same(one, other);
    }
  }

  public static boolean holds(Node node, Map<String, AttributeValue> item) {
    return holds(node, path -> path.in(item));
  }

  public static boolean holds(Node node, Subject item) {
    if (node instanceof Node.Junction junction) {
      Stream<Node> terms = junction.terms().stream();
      return junction.all()
          ? terms.allMatch(term -> holds(term, item))
          : terms.anyMatch(term -> holds(term, item));
    } else if (node instanceof Node.Not not) {
      return !holds(not.term(), item);
    } else if (node instanceof Node.Comparison comparison) {
      AttributeValue right = valueOf(comparison.right(), item);
      Node.Relation relation = comparison.relation();
      return (relation == Node.Relation.EQ || relation == Node.Relation.NE)
          ? equals(comparison.left(), right, item) == (relation == Node.Relation.EQ)
          : relates(valueOf(comparison.left(), item), relation, right);
    } else if (node instanceof Node.Between between) {
      AttributeValue subject = valueOf(between.subject(), item);
      return relates(subject, Node.Relation.GE, between.low())
          && relates(subject, Node.Relation.LE, between.high());
    } else if (node instanceof Node.In in) {
      return in.values().stream().anyMatch(value -> equals(in.subject(), value, item));
    } else if (node instanceof Node.Call call) {
      AttributeValue stored = item.at(call.path());
      return stored == null ? call.test() == Node.Test.NOT_EXISTS : passes(call, stored, item);
    }
    return ((Node.Constant) node).value();
  }

  /** Whether a value is a set, all of whose members are in another. */
  public static boolean isSubset(AttributeValue value, AttributeValue set) {
    return value.type() == set.type() && Items.members(set).containsAll(Items.members(value));
  }

  private static boolean equals(Operand left, @Nullable AttributeValue right, Subject item) {
    return left instanceof Operand.Attribute attribute
        ? item.same(attribute.path(), valueOf(left, item), right)
        : Items.same(valueOf(left, item), right);
  }

  private static boolean relates(
      @Nullable AttributeValue left, Node.Relation relation, @Nullable AttributeValue right) {
    return left != null
        && right != null
        && left.type() == right.type()
        && (left.s() != null || left.n() != null || left.b() != null)
        && relation.holds(StoredOrder.compare(left, right));
  }

  private static boolean passes(Node.Call call, AttributeValue stored, Subject item) {
    AttributeValue argument = call.argument();
    if (argument == null) {
      return call.test() == Node.Test.EXISTS;
    }
    if (call.test() == Node.Test.HAS_TYPE) {
      return argument.s().equals(Slots.isNull(stored) ? "NULL" : stored.type().name());
    }
    String whole = sequence(stored);
    if (whole != null) {
      String part = stored.type() == argument.type() ? sequence(argument) : null;
      return part != null
          && (call.test() == Node.Test.BEGINS_WITH ? whole.startsWith(part) : whole.contains(part));
    }
    return call.test() == Node.Test.CONTAINS
        && Items.elements(stored)
            .anyMatch(element -> item.sameElement(call.path(), element, argument));
  }

  private static @Nullable AttributeValue valueOf(Operand operand, Subject item) {
    if (operand instanceof Operand.Attribute attribute) {
      return item.at(attribute.path());
    }
    if (operand instanceof Operand.SizeOf size) {
      AttributeValue stored = item.at(size.path());
      if (stored == null || stored.n() != null || stored.bool() != null || Slots.isNull(stored)) {
        return null;
      }
      String sequence = sequence(stored);
      return Literals.number(
          sequence != null
              ? sequence.length()
              : stored.m().size() + Items.elements(stored).count());
    }
    return ((Operand.Literal) operand).value();
  }

  /** Text as it is, and bytes as one char each. */
  private static @Nullable String sequence(AttributeValue value) {
    return value.b() != null ? value.b().asString(StandardCharsets.ISO_8859_1) : value.s();
  }
}
