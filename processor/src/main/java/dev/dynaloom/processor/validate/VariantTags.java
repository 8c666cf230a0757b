package dev.dynaloom.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.HashMap;
import java.util.Map;

/** Checks that the members of one sealed value can be told apart. */
public final class VariantTags {
  private final Findings findings;
  private final Map<String, ClassName> byTag = new HashMap<>();

  public VariantTags(Findings findings) {
    this.findings = findings;
  }

  public void add(ClassName variant, String tag, Site site) {
    ClassName rival = byTag.putIfAbsent(tag, variant);
    if (rival != null) {
      findings.add(Problem.DUPLICATE_TAG, site, rival.simpleName(), variant.simpleName(), tag);
    }
  }
}
