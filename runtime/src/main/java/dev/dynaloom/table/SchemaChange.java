package dev.dynaloom.table;

import java.util.List;

/**
 * One way in which an entity differs from its {@link SchemaLock}.
 *
 * @param kind what differs
 * @param subject the entity's simple name, then the path within it, such as {@code
 *     Order.lines[].sku}
 * @param problem the difference and what follows from it, in plain words
 * @param remedy what avoids it, or what to know of a safe change; may be empty
 * @param steps how to roll it out, in order; empty if it is safe, or the remedy is the only way
 */
public record SchemaChange(
    ChangeKind kind, String subject, String problem, String remedy, List<String> steps) {

  /** What deploying a change would do, the mildest first. */
  public enum Verdict {
    /** Each release reads what the other writes. */
    SAFE,
    /** Stored items stay readable, but the table, the items or the old release must be prepared. */
    NEEDS_STEPS,
    /** Stored items or values would be hidden, unreadable or erased. */
    STRANDS_DATA
  }

  /** Copies the list. */
  public SchemaChange {
    steps = List.copyOf(steps);
  }

  /** That of its kind. */
  public Verdict verdict() {
    return kind.verdict();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("[" + Line.word(verdict()).replace('-', ' ') + "] ");
    text.append(subject).append(": ").append(problem);
    text.append(remedy.isEmpty() ? "" : "\n  " + remedy);
    for (int i = 0; i < steps.size(); i++) {
      text.append("\n  ").append(i + 1).append(". ").append(steps.get(i));
    }
    return text.toString();
  }
}
