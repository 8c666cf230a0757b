package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the indexes that the Enhanced Client's annotations spread over the members. */
final class EnhancedIndexes {
  private static final List<String> ORDERS = List.of("FIRST", "SECOND", "THIRD", "FOURTH");

  private EnhancedIndexes() {}

  /** The indexes by name. One without a partition key is local. */
  static Map<String, Keys> of(Context context, Members members) {
    Map<String, Keys> indexes = new LinkedHashMap<>();
    for (Declared member : members.all()) {
      for (Mark mark : member.marks().of(Anno.SDK_INDEX_PARTITION_KEY, Anno.SDK_INDEX_SORT_KEY)) {
        if (mark.texts("indexNames").isEmpty()) {
          context.misplaced(List.of(mark), member.draft().label(), "it names no index");
        }
        for (String name : mark.texts("indexNames")) {
          Keys keys =
              indexes.computeIfAbsent(
                  name, key -> new Keys(mark.site(), new ArrayList<>(), new ArrayList<>()));
          (mark.kind() == Anno.SDK_INDEX_SORT_KEY ? keys.sort() : keys.partition())
              .add(new Entry(member, mark));
        }
      }
    }
    indexes.forEach(
        (name, keys) -> {
          order(context, name, keys.partition());
          order(context, name, keys.sort());
        });
    return indexes;
  }

  private static void order(Context context, String index, List<Entry> side) {
    side.sort(Comparator.comparingInt(Entry::position));
    for (int i = 0; i < side.size(); i++) {
      if (Math.max(0, side.get(i).position()) != i
          || (side.size() > 1 && side.get(i).position() < 0)) {
        context.report(
            Problem.BAD_INDEX_KEY,
            side.get(i).mark().site(),
            index,
            "the orders of its attributes do not run from FIRST without a gap or a repeat");
        return;
      }
    }
  }

  record Keys(Site site, List<Entry> partition, List<Entry> sort) {}

  record Entry(Declared member, Mark mark) {
    /** From 0, or -1 if it is not stated. */
    int position() {
      return ORDERS.indexOf(mark.constant("order", ""));
    }
  }
}
