package dev.dynaloom.internal.expression;

import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.StoredOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Evaluates a condition as DynamoDB does. The service says only that a write's whole condition
 * failed; this finds the part that did.
 */
public final class Evaluation {
  private Evaluation() {}

  public static boolean holds(Node node, Map<String, AttributeValue> item) {
    if (node instanceof Node.Junction junction) {
      Stream<Node> terms = junction.terms().stream();
      return junction.all()
          ? terms.allMatch(term -> holds(term, item))
          : terms.anyMatch(term -> holds(term, item));
    } else if (node instanceof Node.Not not) {
      return !holds(not.term(), item);
    } else if (node instanceof Node.Comparison comparison) {
      return relates(
          valueOf(comparison.left(), item),
          comparison.relation(),
          valueOf(comparison.right(), item));
    } else if (node instanceof Node.Between between) {
      AttributeValue subject = valueOf(between.subject(), item);
      return relates(subject, Node.Relation.GE, between.low())
          && relates(subject, Node.Relation.LE, between.high());
    } else if (node instanceof Node.In in) {
      AttributeValue subject = valueOf(in.subject(), item);
      return in.values().stream().anyMatch(value -> same(subject, value));
    } else if (node instanceof Node.Call call) {
      AttributeValue stored = call.path().in(item);
      return stored == null ? call.test() == Node.Test.NOT_EXISTS : passes(call, stored);
    }
    return ((Node.Constant) node).value();
  }

  /** Whether two values are equal to DynamoDB: numbers by value, sets in any order. */
  public static boolean same(@Nullable AttributeValue left, @Nullable AttributeValue right) {
    if (left == null || right == null || left.type() != right.type()) {
      return false;
    }
    return switch (left.type()) {
      case L -> same(left.l(), right.l());
      case M -> same(left.m(), right.m());
      default -> left.equals(right) || canonical(left).equals(canonical(right));
    };
  }

  /** The same for two items, or two maps. */
  public static boolean same(Map<String, AttributeValue> left, Map<String, AttributeValue> right) {
    for (Map.Entry<String, AttributeValue> member : left.entrySet()) {
      if (!same(member.getValue(), right.get(member.getKey()))) {
        return false;
      }
    }
    return left.size() == right.size();
  }

  private static boolean same(List<AttributeValue> left, List<AttributeValue> right) {
    boolean same = left.size() == right.size();
    for (int i = 0; same && i < left.size(); i++) {
      same = same(left.get(i), right.get(i));
    }
    return same;
  }

  /** Whether a value is a set, all of whose members are in another. */
  public static boolean isSubset(AttributeValue value, AttributeValue set) {
    return value.type() == set.type()
        && canonical(set) instanceof Set<?> all
        && elements(value).map(Evaluation::canonical).allMatch(all::contains);
  }

  private static boolean relates(
      @Nullable AttributeValue left, Node.Relation relation, @Nullable AttributeValue right) {
    if (relation == Node.Relation.EQ || relation == Node.Relation.NE) {
      return same(left, right) == (relation == Node.Relation.EQ);
    }
    return left != null
        && right != null
        && left.type() == right.type()
        && (left.s() != null || left.n() != null || left.b() != null)
        && relation.holds(StoredOrder.compare(left, right));
  }

  private static boolean passes(Node.Call call, AttributeValue stored) {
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
        && elements(stored).anyMatch(element -> same(element, argument));
  }

  private static @Nullable AttributeValue valueOf(
      Operand operand, Map<String, AttributeValue> item) {
    if (operand instanceof Operand.Attribute attribute) {
      return attribute.path().in(item);
    }
    if (operand instanceof Operand.SizeOf size) {
      AttributeValue stored = size.path().in(item);
      if (stored == null || stored.n() != null || stored.bool() != null || Slots.isNull(stored)) {
        return null;
      }
      String sequence = sequence(stored);
      return Literals.number(
          sequence != null ? sequence.length() : stored.m().size() + elements(stored).count());
    }
    return ((Operand.Literal) operand).value();
  }

  /** Text as it is, and bytes as one char each. */
  private static @Nullable String sequence(AttributeValue value) {
    return value.b() != null ? value.b().asString(StandardCharsets.ISO_8859_1) : value.s();
  }

  private static Stream<AttributeValue> elements(AttributeValue value) {
    return switch (value.type()) {
      case SS -> value.ss().stream().map(AttributeValue::fromS);
      case NS -> value.ns().stream().map(AttributeValue::fromN);
      case BS -> value.bs().stream().map(AttributeValue::fromB);
      default -> value.l().stream();
    };
  }

  private static Object canonical(AttributeValue value) {
    return switch (value.type()) {
      case N -> Numbers.canonical(value.n());
      case SS, NS, BS -> elements(value).map(Evaluation::canonical).collect(Collectors.toSet());
      default -> value;
    };
  }
}
