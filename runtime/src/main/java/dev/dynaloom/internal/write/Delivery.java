package dev.dynaloom.internal.write;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.GuardedWrite;
import dev.dynaloom.spi.codec.Values;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;

/** One way to send guarded writes. It fails with whatever no other attempt can mend. */
interface Delivery {
  /** A reason's code, as DynamoDB gives it for a transaction. */
  String CONDITION_FAILED = "ConditionalCheckFailed";

  String REJECTED = "ValidationError";

  /**
   * What came of a request.
   *
   * @param failure null if the writes applied
   * @param reasons for each write, why DynamoDB refused; none if the request is to be sent again
   * @param returned the item that the reply held
   */
  record Answer(
      @Nullable RuntimeException failure,
      List<CancellationReason> reasons,
      Optional<Values> returned) {
    static Answer applied(Optional<Values> returned) {
      return new Answer(null, List.of(), returned);
    }

    static Flow<Answer> refused(RuntimeException failure, List<CancellationReason> reasons) {
      return Flow.of(new Answer(failure, reasons, Optional.empty()));
    }
  }

  Flow<Answer> send(List<GuardedWrite> writes, int attempt, boolean last);
}
