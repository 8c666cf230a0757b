package dev.dynaloom.internal.admin;

import dev.dynaloom.internal.plan.Flaw;
import dev.dynaloom.internal.plan.Flaws;
import dev.dynaloom.spi.codec.Weight;
import dev.dynaloom.table.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Counts the items of each flaw, in memory that does not grow with the table. Thread-safe. */
final class Tally {
  /** Beyond these, a kind's further findings are counted as one, so that it crowds out no other. */
  private static final int MAX_FINDINGS_OF_KIND = 100;

  private static final int MAX_EXAMPLES = 5;
  private static final int MAX_VALUE_WEIGHT = 2048;
  private static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::entity)
          .thenComparing(Finding::path)
          .thenComparing(Finding::problem);

  private final Map<Finding.Kind, OfKind> kinds = new EnumMap<>(Finding.Kind.class);
  private long checked;
  private long itemNumber;

  private static final class OfKind {
    final Map<Flaw, Count> named = new HashMap<>();
    final Count rest = new Count();

    Count countOf(Flaw flaw) {
      return named.size() < MAX_FINDINGS_OF_KIND
          ? named.computeIfAbsent(flaw, first -> new Count())
          : named.getOrDefault(flaw, rest);
    }
  }

  private static final class Count {
    final List<Finding.Example> examples = new ArrayList<>();
    long items;

    /** An item counts once, however many of its flaws are among the rest. */
    long lastItem;

    void add(long item, Map<String, AttributeValue> key, Flaws.Evidence evidence) {
      if (item == lastItem) {
        return;
      }
      lastItem = item;
      if (items++ < MAX_EXAMPLES) {
        AttributeValue value = evidence.value();
        boolean isSmall = value != null && Weight.of(value) <= MAX_VALUE_WEIGHT;
        examples.add(new Finding.Example(key, evidence.path().get(), isSmall ? value : null));
      }
    }

    Finding as(Advice advice, String entity, String path) {
      return new Finding(
          advice.kind(), entity, path, items, examples, advice.problem(), advice.remedy());
    }
  }

  synchronized void add(Map<String, AttributeValue> key, Flaws flaws) {
    checked += flaws.isChecked() ? 1 : 0;
    itemNumber++;
    flaws
        .found()
        .forEach(
            (flaw, evidence) ->
                kinds
                    .computeIfAbsent(Advice.kindOf(flaw.cause()), kind -> new OfKind())
                    .countOf(flaw)
                    .add(itemNumber, key, evidence));
  }

  synchronized long checked() {
    return checked;
  }

  synchronized List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    kinds.forEach(
        (kind, found) -> {
          found.named.entrySet().stream()
              .map(it -> findingOf(it.getKey(), it.getValue()))
              .sorted(ORDER)
              .forEach(findings::add);
          if (found.rest.items > 0) {
            findings.add(found.rest.as(Advice.onRest(kind, MAX_FINDINGS_OF_KIND), "", ""));
          }
        });
    return findings;
  }

  private static Finding findingOf(Flaw flaw, Count count) {
    return count.as(Advice.on(flaw), flaw.entity(), flaw.path());
  }
}
