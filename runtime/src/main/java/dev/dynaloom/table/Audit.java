package dev.dynaloom.table;

import java.util.List;
import java.util.stream.Collectors;

/**
 * How a table's items differ from what their entities would store. Its text has no keys or values.
 *
 * @param table the table's name or ARN
 * @param scanned the items that were read
 * @param checked those among them that are of the repository's entities, and have not expired
 * @param isWholeTable whether every item was read, and not only a sample
 * @param findings in the order of their kinds; empty if there is none
 */
public record Audit(
    String table, long scanned, long checked, boolean isWholeTable, List<Finding> findings) {

  /** Copies the list. */
  public Audit {
    findings = List.copyOf(findings);
  }

  /** Whether nothing was found. Of a sample, that says nothing about the other items. */
  public boolean isClean() {
    return findings.isEmpty();
  }

  /** The findings of one kind. */
  public List<Finding> findings(Finding.Kind kind) {
    return findings.stream().filter(found -> found.kind() == kind).toList();
  }

  @Override
  public String toString() {
    return (isWholeTable ? "Table " : "A sample of table ")
        + table
        + (isClean() ? " is clean" : " has " + counted(findings.size(), "finding"))
        + ": "
        + counted(scanned, "item")
        + " read"
        + (checked == scanned ? "" : ", " + checked + " checked")
        + (isWholeTable ? ", which is the whole table." : ", and the rest not.")
        + findings.stream().map(found -> "\n- " + found).collect(Collectors.joining());
  }

  static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
