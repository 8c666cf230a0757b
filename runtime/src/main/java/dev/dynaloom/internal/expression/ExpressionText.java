package dev.dynaloom.internal.expression;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.schema.AttributePath;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** DynamoDB's expression syntax. A subclass decides how paths and values are spelled. */
public abstract class ExpressionText {
  private static final AttributeValue ZERO = AttributeValue.fromN("0");
  private static final AttributeValue NO_ELEMENTS = AttributeValue.fromL(List.of());

  final StringBuilder out = new StringBuilder(64);

  /** The operators and functions in the text so far. */
  int operators;

  ExpressionText() {}

  abstract void path(AttributePath<?> path);

  abstract void value(AttributeValue value);

  /** Whether brackets are set also where precedence needs none. */
  abstract boolean bracketsAll();

  /** A condition with its names and values in place, for people. */
  public static String describe(Node node) {
    ForPeople text = new ForPeople();
    text.write(node);
    return text.out.toString();
  }

  public static String describe(List<Action> actions) {
    ForPeople text = new ForPeople();
    text.write(actions, " = ", ", ");
    return text.out.toString();
  }

  public static String describe(AttributeValue value) {
    return ForPeople.show(value).toString();
  }

  static String describe(Operand operand) {
    ForPeople text = new ForPeople();
    text.operand(operand);
    return text.out.toString();
  }

  final void write(Node node) {
    operators += node instanceof Node.Junction junction ? junction.terms().size() - 1 : 1;
    if (node instanceof Node.Comparison comparison) {
      operand(comparison.left());
      out.append(' ').append(comparison.relation().symbol).append(' ');
      operand(comparison.right());
    } else if (node instanceof Node.Junction junction) {
      junction(junction);
    } else if (node instanceof Node.Call call) {
      out.append(call.test().function).append('(');
      path(call.path());
      if (call.argument() != null) {
        out.append(", ");
        value(call.argument());
      }
      out.append(')');
    } else if (node instanceof Node.Between between) {
      operand(between.subject());
      out.append(" BETWEEN ");
      value(between.low());
      out.append(" AND ");
      value(between.high());
    } else if (node instanceof Node.In in) {
      operand(in.subject());
      String separator = " IN (";
      for (AttributeValue value : in.values()) {
        out.append(separator);
        value(value);
        separator = ",";
      }
      out.append(')');
    } else if (node instanceof Node.Not not) {
      out.append("NOT ");
      write(not.term(), !(not.term() instanceof Node.Call) || bracketsAll());
    } else if (node instanceof Node.Constant constant) {
      out.append(constant.value());
    }
  }

  private void write(Node node, boolean inBrackets) {
    out.append(inBrackets ? "(" : "");
    write(node);
    out.append(inBrackets ? ")" : "");
  }

  private void junction(Node.Junction junction) {
    String separator = "";
    for (Node term : junction.terms()) {
      out.append(separator);
      write(term, term instanceof Node.Junction && (junction.all() || bracketsAll()));
      separator = junction.all() ? " AND " : " OR ";
    }
  }

  final void operand(Operand operand) {
    if (operand instanceof Operand.Attribute attribute) {
      path(attribute.path());
    } else if (operand instanceof Operand.Literal literal) {
      value(literal.value());
    } else if (operand instanceof Operand.SizeOf size) {
      operators++;
      out.append("size(");
      path(size.path());
      out.append(')');
    }
  }

  final void write(List<Action> actions, String equals, String comma) {
    for (Clause clause : Clause.ALL) {
      boolean first = true;
      for (Action action : actions) {
        if (Clause.of(action.kind()) == clause) {
          if (first) {
            out.append(out.isEmpty() ? "" : " ").append(clause).append(' ');
          } else {
            out.append(comma);
          }
          first = false;
          path(action.path());
          if (clause != Clause.REMOVE) {
            out.append(clause == Clause.SET ? equals : " ");
            newValue(action);
          }
        }
      }
    }
  }

  private void newValue(Action action) {
    if (action.source() != null) {
      path(action.source());
      return;
    }
    AttributeValue value = requireNonNull(action.value());
    switch (action.kind()) {
      case SET_IF_ABSENT -> storedOr(action.path(), value);
      case ADD -> {
        storedOr(action.path(), action.start() == 0 ? ZERO : Literals.number(action.start()));
        out.append(" + ");
        value(value);
        operators++;
      }
      case APPEND, PREPEND -> {
        out.append("list_append(");
        if (action.kind() == Action.Kind.APPEND) {
          storedOr(action.path(), NO_ELEMENTS);
          out.append(", ");
          value(value);
        } else {
          value(value);
          out.append(", ");
          storedOr(action.path(), NO_ELEMENTS);
        }
        out.append(')');
        operators++;
      }
      default -> value(value);
    }
  }

  private void storedOr(AttributePath<?> path, AttributeValue fallback) {
    out.append("if_not_exists(");
    path(path);
    out.append(", ");
    value(fallback);
    out.append(')');
    operators++;
  }

  private enum Clause {
    SET,
    REMOVE,
    ADD,
    DELETE;

    static final List<Clause> ALL = List.of(values());

    static Clause of(Action.Kind kind) {
      return switch (kind) {
        case REMOVE -> REMOVE;
        case ADD_TO_SET -> ADD;
        case DELETE_FROM_SET -> DELETE;
        default -> SET;
      };
    }
  }

  private static final class ForPeople extends ExpressionText {
    @Override
    void path(AttributePath<?> path) {
      out.append(path.inFull());
    }

    @Override
    void value(AttributeValue value) {
      out.append(show(value));
    }

    @Override
    boolean bracketsAll() {
      return true;
    }

    private static Object show(AttributeValue value) {
      return switch (value.type()) {
        case S -> '"' + value.s() + '"';
        case N -> value.n();
        case B -> "<" + value.b().asByteArrayUnsafe().length + " bytes>";
        case BOOL -> value.bool();
        case SS -> value.ss();
        case NS -> value.ns();
        case BS -> "<" + value.bs().size() + " binary values>";
        case L -> value.l().stream().map(ForPeople::show).toList();
        case M -> {
          Map<String, Object> members = new TreeMap<>();
          value.m().forEach((name, member) -> members.put(name, show(member)));
          yield members;
        }
        default -> "null";
      };
    }
  }
}
