package dev.dynaloom.processor.diagnostic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Collects what is wrong with one annotated type, so that one build reports all of it. */
public final class Findings {
  private final List<Finding> all = new ArrayList<>();
  private final Predicate<Element> hasSource;
  private Site anchor;
  private int errors;

  /** Findings in elements that have no source move to {@code subject}. */
  public Findings(Element subject, Predicate<Element> hasSource) {
    this.anchor = Site.of(subject);
    this.hasSource = hasSource;
  }

  public void add(Problem problem, Site site, Object... details) {
    boolean inHeldClass =
        !hasSource.test(site.element()) && !(anchor.element() instanceof TypeElement);
    String hint =
        inHeldClass && problem.asksToChangeAClass()
            ? " If you cannot change that class, name a @Converter here."
            : "";
    keep(problem, site, problem.message(details) + hint);
  }

  /** Reports a name that is not a property, with the one that may have been meant. */
  public void addUnknownProperty(Site site, String owner, String name, Optional<String> meant) {
    String suggestion = meant.map(near -> " Did you mean \"" + near + "\"?").orElse("");
    keep(
        Problem.UNKNOWN_PROPERTY, site, Problem.UNKNOWN_PROPERTY.message(owner, name) + suggestion);
  }

  /** The site itself if it has a line, else the nearest one that led to it. */
  public Site locate(Site site) {
    return locate(site, anchor);
  }

  public Site locate(Site site, Site otherwise) {
    return hasSource.test(site.element()) ? site : otherwise;
  }

  /** Does work during which findings in compiled types move to {@code site}. */
  public <T> T through(Site site, Supplier<T> work) {
    Site outer = anchor;
    anchor = locate(site);
    try {
      return work.get();
    } finally {
      anchor = outer;
    }
  }

  /** An empty one, which is never reported. */
  public Findings scratch() {
    return new Findings(anchor.element(), hasSource);
  }

  public int errorCount() {
    return errors;
  }

  public List<Finding> all() {
    return List.copyOf(all);
  }

  private void keep(Problem problem, Site site, String message) {
    all.add(new Finding(problem, locate(site), message));
    if (problem.isError()) {
      errors++;
    }
  }
}
