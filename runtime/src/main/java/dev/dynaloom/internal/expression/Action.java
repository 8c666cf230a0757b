package dev.dynaloom.internal.expression;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.schema.AttributePath;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One change of an update. It has a value, a source path, or for a removal neither. */
public record Action(
    Kind kind,
    AttributePath<?> path,
    @Nullable AttributeValue value,
    @Nullable AttributePath<?> source,
    long start) {
  public enum Kind {
    SET,
    SET_IF_ABSENT,
    COPY,
    ADD,
    APPEND,
    PREPEND,
    REMOVE,
    ADD_TO_SET,
    DELETE_FROM_SET
  }

  public static Action of(Kind kind, AttributePath<?> path, AttributeValue value) {
    return new Action(kind, path, value, null, 0);
  }

  /** Sets a value, or removes the attribute for null. */
  public static Action assign(AttributePath<?> path, @Nullable AttributeValue value) {
    return new Action(value == null ? Kind.REMOVE : Kind.SET, path, value, null, 0);
  }

  public static Action copy(AttributePath<?> path, AttributePath<?> source) {
    return new Action(Kind.COPY, path, null, source, 0);
  }

  /** Adds a step to a number that, where it is missing, counts as the start. */
  public static Action count(AttributePath<?> path, long start, long step) {
    return new Action(Kind.ADD, path, Literals.number(step), null, start);
  }

  /** The first of some actions that changes a property, or anything within it. */
  public static @Nullable Action firstOn(Property<?> property, List<Action> actions) {
    for (Action action : actions) {
      if (action.path().root().slot() == property.slot()) {
        return action;
      }
    }
    return null;
  }

  /** What it leaves where the attribute was missing; null for nothing. */
  public @Nullable AttributeValue resultOnNothing() {
    if (kind == Kind.ADD && start != 0 && value != null) {
      return Literals.number(start + Long.parseLong(value.n()));
    }
    return kind == Kind.DELETE_FROM_SET ? null : value;
  }

  /** Whether its result is made from the stored number, list or set. */
  public boolean buildsOnStored() {
    return value != null && kind != Kind.SET && kind != Kind.SET_IF_ABSENT;
  }

  /** What such a change makes of a value; null for nothing. */
  public @Nullable AttributeValue resultOn(AttributeValue stored) {
    AttributeValue operand = requireNonNull(value);
    return switch (kind) {
      case ADD ->
          AttributeValue.fromN(
              new BigDecimal(stored.n()).add(new BigDecimal(operand.n())).toPlainString());
      case APPEND ->
          AttributeValue.fromL(Stream.concat(stored.l().stream(), operand.l().stream()).toList());
      case PREPEND ->
          AttributeValue.fromL(Stream.concat(operand.l().stream(), stored.l().stream()).toList());
      case ADD_TO_SET ->
          Items.setOf(
              StoredType.of(operand),
              Stream.concat(Items.elements(stored), Items.elements(operand)).toList());
      default -> {
        Set<Object> gone = Items.members(operand);
        List<AttributeValue> rest =
            Items.elements(stored).filter(it -> !gone.contains(Items.canonical(it))).toList();
        yield rest.isEmpty() ? null : Items.setOf(StoredType.of(operand), rest);
      }
    };
  }

  /** Whether it only takes something away. */
  public boolean removes() {
    return kind == Kind.REMOVE || kind == Kind.DELETE_FROM_SET;
  }

  /** Whether it decides nothing, and applying it twice gives what applying it once does. */
  public boolean isRepeatable() {
    return switch (kind) {
      case SET, ADD_TO_SET, DELETE_FROM_SET -> true;
      case REMOVE -> !(path.step() instanceof Integer);
      case SET_IF_ABSENT, COPY, ADD, APPEND, PREPEND -> false;
    };
  }
}
