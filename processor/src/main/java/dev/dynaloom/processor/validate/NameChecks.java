package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.GeneratedNames;
import java.nio.charset.StandardCharsets;
import javax.lang.model.SourceVersion;

/** Checks that names have a form that DynamoDB or Java accepts. */
public final class NameChecks {
  private static final int MAX_KEY_NAME_BYTES = 255;

  private NameChecks() {}

  public static void checkTable(String name, Site site, Findings findings) {
    if (!isTableOrIndexName(name)) {
      findings.add(Problem.BAD_TABLE_NAME, site, name);
    }
  }

  public static void checkGenerated(GeneratedNames names, Site site, Findings findings) {
    if (!SourceVersion.isIdentifier(names.prefix())) {
      findings.add(Problem.BAD_TYPE_NAME, site, names.prefix());
    }
  }

  public static void checkTagAttribute(String attribute, Site site, Findings findings) {
    if (attribute.isEmpty()) {
      findings.add(Problem.BAD_ATTRIBUTE_NAME, site, "@Discriminator");
    }
  }

  /** Whether an index can have the name. */
  static boolean checkIndex(String name, Site site, Findings findings) {
    boolean isName = isTableOrIndexName(name);
    if (!isName) {
      findings.add(Problem.BAD_INDEX_NAME, site, name);
    }
    return isName;
  }

  static void checkKeyAttribute(String attribute, String label, Site site, Findings findings) {
    if (attribute.getBytes(StandardCharsets.UTF_8).length > MAX_KEY_NAME_BYTES) {
      findings.add(Problem.BAD_ATTRIBUTE_NAME, site, label);
    }
  }

  private static boolean isTableOrIndexName(String name) {
    return name.matches("[a-zA-Z0-9_.-]{3,255}");
  }
}
