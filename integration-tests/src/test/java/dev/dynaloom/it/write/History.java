package dev.dynaloom.it.write;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The calls on one key, and whether some order of them, one at a time, explains every result. A
 * call takes effect between its start and its end; one of unknown outcome at any later time, or
 * never.
 *
 * @param <S> the key's state in the model
 */
final class History<S> {
  /** What a call does to a state; empty if it could not have given its result there. */
  interface Effect<S> {
    Optional<S> on(S state);
  }

  record Call<S>(String label, long start, long end, boolean certain, Effect<S> effect) {}

  private record Position<S>(BitSet done, S state) {}

  private final List<Call<S>> calls = new ArrayList<>();

  synchronized void add(Call<S> call) {
    calls.add(call);
  }

  boolean isExplainedFrom(S start) {
    Set<Position<S>> tried = new HashSet<>();
    Deque<Position<S>> open = new ArrayDeque<>(List.of(new Position<>(new BitSet(), start)));
    while (!open.isEmpty()) {
      Position<S> at = open.pop();
      long due = Long.MAX_VALUE;
      for (int i = at.done.nextClearBit(0); i < calls.size(); i = at.done.nextClearBit(i + 1)) {
        due = calls.get(i).certain ? Math.min(due, calls.get(i).end) : due;
      }
      if (due == Long.MAX_VALUE) {
        return true;
      }
      for (int i = at.done.nextClearBit(0); i < calls.size(); i = at.done.nextClearBit(i + 1)) {
        Call<S> call = calls.get(i);
        Optional<S> after = call.start < due ? call.effect.on(at.state) : Optional.empty();
        if (after.isPresent()) {
          Position<S> next = new Position<>((BitSet) at.done.clone(), after.get());
          next.done.set(i);
          if (tried.add(next)) {
            // Calls that may never have applied come last, or their subsets would be tried first.
            if (call.certain) {
              open.addFirst(next);
            } else {
              open.addLast(next);
            }
          }
        }
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return calls.stream()
        .sorted(Comparator.comparingLong(Call::start))
        .map(call -> "%d..%d %s".formatted(call.start, call.end, call.label))
        .collect(Collectors.joining("\n"));
  }
}
