package dev.dynaloom.internal.condition;

import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.schema.AttributePath;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Tests that an item still has the values that it was seen with. */
public final class Pins {
  /** With the other checks, this many tests keep within 300 operators and 4,096 bytes. */
  private static final int MAX_TESTS = 60;

  /** A path of this many steps takes the bytes of one more test. */
  private static final int STEPS_PER_TEST = 4;

  private Pins() {}

  private record Place(AttributePath<?> path, int depth) {}

  /** One value, exactly. A small list or map is tested by its members, as every engine can. */
  public static Node of(AttributePath<?> path, Map<String, AttributeValue> seen) {
    Queue<Place> open = new ArrayDeque<>(List.of(new Place(path, 0)));
    Node members = asFarAsFits(open, seen);
    return open.isEmpty() ? members : Guards.unchanged(path, path.in(seen));
  }

  /** As much of some values as one condition can say: the content of lists and maps last. */
  public static Node ofMost(Collection<Property<?>> properties, Map<String, AttributeValue> seen) {
    Queue<Place> open = new ArrayDeque<>();
    properties.forEach(property -> open.add(new Place(AttributePath.of(property), 0)));
    return asFarAsFits(open, seen);
  }

  private static Node asFarAsFits(Queue<Place> open, Map<String, AttributeValue> seen) {
    Node all = Nodes.TRUE;
    for (int tests = 0; tests < MAX_TESTS && !open.isEmpty(); ) {
      Place place = open.remove();
      Node test = test(place, seen, open);
      all = Nodes.and(all, test);
      tests += test.weight() + place.depth() / STEPS_PER_TEST;
    }
    return all;
  }

  /** A list or a map is tested by its size and its members, and is not sent again whole. */
  private static Node test(Place place, Map<String, AttributeValue> seen, Queue<Place> open) {
    AttributePath<?> path = place.path();
    AttributeValue value = path.in(seen);
    if (value == null || !(value.hasL() || value.hasM())) {
      return Guards.unchanged(path, value);
    }
    Stream.concat(IntStream.range(0, value.l().size()).boxed(), value.m().keySet().stream())
        .limit(MAX_TESTS)
        .forEach(step -> open.add(new Place(path.element(step, path.codec()), place.depth() + 1)));
    int size = value.l().size() + value.m().size();
    return Nodes.and(
        size == 0 ? Nodes.hasType(path, value.type().name()) : Nodes.TRUE,
        Nodes.ofSize(path, Node.Relation.EQ, size));
  }
}
