package dev.dynaloom.processor.read;

import dev.dynaloom.processor.read.Candidate.State;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Copies of a member, for rules that name or pick members in their own way. */
final class Restyled {
  private Restyled() {}

  static Candidate named(Candidate member, String attribute) {
    return copy(
        member, attribute, member.marks(), member.required(), member.omitted(), member.state());
  }

  static Candidate omitted(Candidate member) {
    return copy(member, member.attribute(), Marks.NONE, false, true, member.state());
  }

  /** One that must be stored, though its field is transient or it has none. */
  static Candidate stored(Candidate member, List<Mark> more) {
    List<Mark> marks = new ArrayList<>(member.marks().all());
    marks.addAll(more);
    return copy(member, member.attribute(), new Marks(marks), true, false, member.state());
  }

  /** Once it is settled which fields are left out: any of those may be behind a bare getter. */
  static List<Candidate> withHiddenState(List<Candidate> members) {
    boolean leavesOut =
        members.stream()
            .anyMatch(it -> it.state() == State.OWN && (it.omitted() || it.getter() == null));
    return members.stream()
        .map(
            it ->
                leavesOut && it.state() == State.NONE
                    ? copy(
                        it, it.attribute(), it.marks(), it.required(), it.omitted(), State.UNKNOWN)
                    : it)
        .toList();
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
      Candidate member,
      String attribute,
      Marks marks,
      boolean required,
      boolean omitted,
      State state) {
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
        state);
  }
}
