package dev.dynaloom;

import dev.dynaloom.internal.table.Positions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Several items as they were at one moment. */
public final class Snapshot {
  private final List<TxRead<?>> reads;
  private final List<Optional<?>> found;

  Snapshot(List<TxRead<?>> reads, List<Optional<?>> found) {
    this.reads = reads;
    this.found = found;
  }

  /** A snapshot in which the reads found nothing, for a mock to return in a unit test. */
  public static Snapshot of(List<? extends TxRead<?>> reads) {
    return new Snapshot(List.copyOf(reads), Collections.nCopies(reads.size(), Optional.empty()));
  }

  /** A copy in which one of the reads found an entity. */
  public <E> Snapshot with(TxRead<E> read, E entity) {
    List<Optional<?>> changed = new ArrayList<>(found);
    changed.set(Positions.of(read, reads), Optional.of(entity));
    return new Snapshot(reads, changed);
  }

  /** What one of the transaction's reads found. */
  public <E> Optional<E> get(TxRead<E> read) {
    return found.get(Positions.of(read, reads)).map(read.part.schema().type()::cast);
  }
}
