package dev.dynaloom.internal.condition;

import dev.dynaloom.internal.expression.Evaluation;
import dev.dynaloom.internal.expression.ExpressionWriter;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.Missing;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A caller's filter. It is sent so that it lets every item through that may match, and the items
 * are judged here by the parts of it that leave a doubt.
 */
public final class Filter {
  private final Absences absences;
  private final Node sent;
  private final Node doubtful;
  private final List<AttributePath<?>> paths;

  /** Takes what else the request's filter must say. */
  public Filter(String table, EntitySchema<?, ?> schema, Node filter, Node beside) {
    absences = new Absences(schema, Nodes.TRUE);
    Bounds bounds = new Bounds(absences);
    Node loose = Bounds.orLoosest(filter, false, bounds::ofTest);
    if (loose.equals(filter) || ExpressionWriter.fits(List.of(loose, beside))) {
      sent = Nodes.and(loose, beside);
      doubtful =
          Nodes.all(
              filter instanceof Node.Junction all && all.all() ? all.terms() : List.of(filter),
              term -> !Nodes.isTrue(loose) && bounds.areExact(term) ? Nodes.TRUE : term);
    } else {
      // What the caller wrote has DynamoDB's limits, whatever is sent for it.
      new ExpressionWriter(table).condition(filter);
      sent = beside;
      doubtful = filter;
    }
    paths = Nodes.pathsOf(doubtful);
  }

  public Node sent() {
    return sent;
  }

  /** Whether DynamoDB returns only items that match. */
  public boolean isExact() {
    return Nodes.isTrue(doubtful);
  }

  /** The attributes that {@link #matches} needs. */
  public List<Property<?>> properties() {
    return paths.stream().<Property<?>>map(AttributePath::root).toList();
  }

  /** Whether it needs the stored form too. */
  public boolean needsStored() {
    return paths.stream().anyMatch(AttributePath::isAsStored);
  }

  /** Whether it may need the whole item, to learn a default. */
  public boolean needsWhole() {
    return properties().stream()
        .filter(property -> !absences.schema().graph().isFixed(property))
        .map(absences::of)
        .anyMatch(missing -> missing == Missing.DEFAULT || missing == Missing.DEPENDS);
  }

  /** Judges an item that DynamoDB let through. */
  public boolean matches(Values item, Map<String, AttributeValue> stored, boolean isWhole) {
    return Evaluation.holds(doubtful, new AsRead(absences.schema(), item, stored, isWhole));
  }
}
