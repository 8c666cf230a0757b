package dev.dynaloom.internal.expression;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.schema.AttributePath;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Writes one request's expressions. Every name and value goes in as a placeholder. */
public final class ExpressionWriter extends ExpressionText {
  private static final int MAX_EXPRESSION_BYTES = 4096;
  private static final int MAX_OPERATORS = 300;
  private static final int SURELY_FITS = 20;

  /** Less than the limit, since an update takes the shortest placeholders first. */
  private static final int ROOM_BYTES = 3700;

  private static final long MAX_SUBSTITUTION_BYTES = 2L << 20;

  /** Two characters name 3,844 placeholders, so that the widest entities fit into an update. */
  private static final String DIGITS =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

  private static final String[] NAMES = firstPlaceholders('#');
  private static final String[] VALUES = firstPlaceholders(':');

  private final String table;
  private final Map<String, String> placeholderByName = new HashMap<>();
  private final Map<String, String> names = new HashMap<>();
  private final Map<String, AttributeValue> values = new HashMap<>();
  private long substitutionBytes;

  public ExpressionWriter(String table) {
    this.table = table;
  }

  /** Whether one condition can hold all of these. */
  public static boolean fits(Collection<Node> nodes) {
    try {
      Node all = Nodes.all(nodes, node -> node);
      return all.weight() <= SURELY_FITS
          || requireNonNull(new ExpressionWriter("").condition(all)).length() <= ROOM_BYTES;
    } catch (InvalidRequestException tooLarge) {
      return false;
    }
  }

  /** The text of a condition, or null for one that always holds. It must not be FALSE. */
  public @Nullable String condition(Node node) {
    if (node instanceof Node.Constant) {
      return null;
    }
    write(node);
    return finish("condition", "Use fewer tests and values, or split the call.");
  }

  /** The text of an update, or null if it changes nothing. */
  public @Nullable String update(List<Action> actions) {
    if (actions.isEmpty()) {
      return null;
    }
    write(actions, "=", ",");
    return finish("update", "Split it, or write the whole item with put().");
  }

  public String projection(Collection<String> attributes) {
    for (String attribute : attributes) {
      out.append(out.isEmpty() ? "" : ",").append(name(attribute));
    }
    return finish("projection", "Read the whole entity.");
  }

  public Map<String, String> names() {
    return names;
  }

  public Map<String, AttributeValue> values() {
    return values;
  }

  @Override
  void path(AttributePath<?> path) {
    AttributePath<?> parent = path.parent();
    if (parent != null) {
      path(parent);
    }
    if (path.step() instanceof Integer index) {
      out.append('[').append(index.intValue()).append(']');
    } else {
      out.append(parent == null ? "" : ".").append(name(path.step().toString()));
    }
  }

  @Override
  void value(AttributeValue value) {
    // Text is the common case, and its length is a close enough lower bound at no cost.
    substitutionBytes +=
        value.s() != null && value.s().length() < 512 ? value.s().length() : Items.sizeOf(value);
    if (substitutionBytes > MAX_SUBSTITUTION_BYTES) {
      throw refuse(
          "the request's values are over DynamoDB's limit of 2 MB for expressions. Split it.");
    }
    String placeholder = placeholder(VALUES, values.size());
    values.put(placeholder, value);
    out.append(placeholder);
  }

  /** Each level of them makes dynalite's parser four times as slow. */
  @Override
  boolean bracketsAll() {
    return false;
  }

  private String name(String name) {
    String placeholder = placeholder(NAMES, names.size());
    String earlier = placeholderByName.putIfAbsent(name, placeholder);
    if (earlier != null) {
      return earlier;
    }
    names.put(placeholder, name);
    return placeholder;
  }

  private String finish(String what, String remedy) {
    if (operators > MAX_OPERATORS) {
      throw refuse(
          "the "
              + what
              + " has "
              + operators
              + " operators and functions, and DynamoDB allows "
              + MAX_OPERATORS
              + ". "
              + remedy);
    }
    if (out.length() > MAX_EXPRESSION_BYTES) {
      throw refuse(
          "the "
              + what
              + " needs an expression of "
              + out.length()
              + " bytes, and DynamoDB allows "
              + MAX_EXPRESSION_BYTES
              + ". "
              + remedy);
    }
    operators = 0;
    String text = out.toString();
    out.setLength(0);
    return text;
  }

  private InvalidRequestException refuse(String problem) {
    return new InvalidRequestException(table, problem, null);
  }

  private static String placeholder(String[] first, int number) {
    if (number < first.length) {
      return first[number];
    }
    return placeholder(first, number / first.length - 1) + DIGITS.charAt(number % first.length);
  }

  private static String[] firstPlaceholders(char sigil) {
    String[] placeholders = new String[DIGITS.length()];
    for (int i = 0; i < placeholders.length; i++) {
      placeholders[i] = new String(new char[] {sigil, DIGITS.charAt(i)});
    }
    return placeholders;
  }
}
