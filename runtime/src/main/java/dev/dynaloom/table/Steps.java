package dev.dynaloom.table;

import java.util.List;

/** The steps that several {@link ChangeKind}s share. */
final class Steps {
  static final String ACCEPT = "Accept the change and deploy it.";

  static final List<String> NEW_ATTRIBUTE =
      List.of(
          "Keep this field as it is, and add one with the new form under another attribute name."
              + " Write both, read the old one, and deploy.",
          "Once the old release is gone, fill the new field with rewrite(function).",
          "Read the new field, still write both, and deploy.",
          "Remove the old field, accept that, and deploy.");

  static final List<String> NEW_INDEX =
      List.of(
          "Keep this index as it is. Add the new one under another name, with new names for its"
              + " composed key attributes, and follow the steps for that.",
          "Move the queries to the new index, and deploy.",
          "Remove the old index from the class, deploy, and then delete it from the table.");

  static final List<String> NEW_TABLE =
      List.of(
          "Keep this class as it is, and add one with the new design for a new table.",
          "Stop the writers, or have them write to both tables.",
          "Copy the items: scan() the old table, and write each entity to the new one.",
          "Deploy with the new class alone, and accept the removal of the old one.");

  static final List<String> RETIRE =
      List.of(
          "Keep it, and deploy a release that no longer stores it.",
          "Once the old release is gone, replace it in stored items with rewrite(function).",
          "Remove it, accept that, and deploy.");

  private Steps() {}
}
