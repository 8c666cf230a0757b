package dev.dynaloom.processor.read;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Copies of a member, for rules that name or pick members in their own way. */
final class Restyled {
  private Restyled() {}

  static Candidate named(Candidate member, String attribute) {
    return copy(member, attribute, member.marks(), member.required(), member.omitted());
  }

  static Candidate omitted(Candidate member) {
    return copy(member, member.attribute(), Marks.NONE, false, true);
  }

  /** One that must be stored, though its field is transient or it has none. */
  static Candidate stored(Candidate member, List<Mark> more) {
    List<Mark> marks = new ArrayList<>(member.marks().all());
    marks.addAll(more);
    return copy(member, member.attribute(), new Marks(marks), true, false);
  }

  static boolean isIgnored(Candidate member) {
    return member.marks().all().stream().anyMatch(mark -> mark.kind().ignores());
  }

  /** The method that reads it, if a method does. */
  static @Nullable ExecutableElement getterOf(Candidate member) {
    Call call = member.getter() == null ? null : member.getter().call();
    return call == null ? null : call.element();
  }

  private static Candidate copy(
      Candidate member, String attribute, Marks marks, boolean required, boolean omitted) {
    return new Candidate(
        member.name(),
        member.label(),
        attribute,
        member.aliases(),
        member.type(),
        member.site(),
        marks,
        member.getter(),
        member.setter(),
        required,
        omitted,
        member.state());
  }
}
