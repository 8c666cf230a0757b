package dev.dynaloom.internal.bulk;

import dev.dynaloom.bulk.BulkProgress;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.errors.WriteRefusedException;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.table.Failures;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What became of one call's entries, and whether it goes on. Only the coordinator touches it. */
final class Ledger {
  /** Past this many, something is wrong with the input as a whole. */
  private static final int MAX_FAILURES = 1000;

  /**
   * One lost reply is enough for a first save, so only a run of them shows that the network is
   * down.
   */
  private static final int MAX_UNKNOWN_IN_A_ROW = 10;

  private static final long MAX_RETAINED_BYTES = 16 << 20;

  private final String table;
  private final Input<?> input;
  private final TreeMap<Long, BulkWriteException.Failure> failures = new TreeMap<>();

  /** Checked, if the input or the callback threw that undeclared, as Kotlin's may. */
  private @Nullable Exception stoppedBy;

  private boolean halted;
  private long written;
  private long retained;
  private int unknownInARow;

  Ledger(String table, Input<?> input) {
    this.table = table;
    this.input = input;
  }

  /** Counts entries that were left out as repeats. */
  void replaced(long entries) {
    written += entries;
  }

  BulkProgress progress() {
    return new BulkProgress(written + failures.size(), input.size());
  }

  boolean isStopped() {
    return stoppedBy != null;
  }

  /**
   * Whether even what is packed must stay unsent. After too many faults of other entries, it goes.
   */
  boolean isHalted() {
    return halted;
  }

  void stop(Exception cause) {
    halted = true;
    stopReading(cause);
  }

  private void stopReading(Exception cause) {
    if (stoppedBy == null) {
      stoppedBy = cause;
    }
  }

  /** Takes an entry that was sent. One that is not settled yet is unknown. */
  void settle(Parcel.Entry entry) {
    RuntimeException failure = entry.failure;
    if (entry.written) {
      written++;
      unknownInARow = 0;
      if (failure != null) {
        stop(failure);
      }
      return;
    }
    RuntimeException reason = failure != null ? failure : entry.unknown(stoppedBy);
    boolean isBlip =
        reason instanceof WriteOutcomeUnknownException && ++unknownInARow < MAX_UNKNOWN_IN_A_ROW;
    boolean ownFault = entry.rejected || isBlip || isRefusal(reason);
    fail(entry.position, entry.draft.intent(), reason, ownFault);
  }

  /** Takes an entry that could not be packed. */
  void refuse(long position, Intent<?> intent, RuntimeException failure) {
    RuntimeException reason = Failures.translate(table, failure);
    boolean byHook = failure instanceof Failures.Verbatim;
    fail(
        position,
        intent,
        reason,
        byHook || isRefusal(reason) || reason instanceof InvalidRequestException);
  }

  private static boolean isRefusal(RuntimeException reason) {
    return reason instanceof WriteRefusedException || reason instanceof MappingException;
  }

  /** One entry's own fault does not hold the others back; anything else does. */
  private void fail(long position, Intent<?> intent, RuntimeException reason, boolean ownFault) {
    failures.put(position, new BulkWriteException.Failure(intent.subject(), reason));
    if (ownFault) {
      retained += Retained.byReason(reason) + (input.isCollection() ? 0 : Retained.byEntry(intent));
    }
    if (!ownFault) {
      stop(reason);
    } else if (failures.size() >= MAX_FAILURES || retained >= MAX_RETAINED_BYTES) {
      stopReading(reason);
    }
  }

  /** Gives the number of entries written if that is all of them, and else throws. */
  long conclude(Collection<Parcel> unsent, Supplier<List<?>> saved) {
    if (stoppedBy == null && failures.isEmpty()) {
      return written;
    }
    Exception cause = stoppedBy != null ? stoppedBy : failures.firstEntry().getValue().reason();
    RuntimeException notSent =
        new RequestFailedException(table, "not sent, since the bulk write had stopped.", cause);
    for (Parcel parcel : unsent) {
      parcel.discard();
      for (Parcel.Entry entry : parcel.entries) {
        fail(entry.position, entry.draft.intent(), notSent, false);
      }
    }
    List<BulkWriteException.Failure> all = new ArrayList<>(failures.values());
    while (input.isCollection() && input.rest().hasNext()) {
      Object value = input.rest().next();
      if (value != null) {
        all.add(new BulkWriteException.Failure(value, notSent));
      }
    }
    throw new BulkWriteException(table, written, saved.get(), all, input.rest(), cause);
  }
}
