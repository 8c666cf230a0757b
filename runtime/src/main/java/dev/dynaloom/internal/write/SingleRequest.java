package dev.dynaloom.internal.write;

import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.GuardedWrite;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.wire.Attempts;
import dev.dynaloom.internal.wire.ItemWrite;
import dev.dynaloom.internal.wire.Wire;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Values;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.TransactionConflictException;

/** Sends one write as a PutItem, an UpdateItem or a DeleteItem. */
record SingleRequest(Wire wire, Draft<?> draft) implements Delivery {
  @Override
  public Flow<Answer> send(List<GuardedWrite> writes, int attempt, boolean last) {
    GuardedWrite write = writes.get(0);
    if (write.request().kind() == ItemWrite.Kind.CHECK) {
      // It stands for a delete that was just seen to have nothing to do.
      return Flow.of(Answer.applied(Optional.empty()));
    }
    Attempts attempts = new Attempts(write.resend() != GuardedWrite.Resend.NEVER);
    return wire.write(write.request(), attempts, this::decode)
        .map(returned -> applied(write, attempts, returned))
        .recover(failure -> failed(write, attempts, failure));
  }

  private Values decode(ItemReader in) {
    try {
      return draft.schema().read(in, false);
    } catch (CodecException e) {
      throw Failures.unreadable(draft.table(), draft.schema(), e);
    }
  }

  private Answer applied(GuardedWrite write, Attempts attempts, Optional<Values> returned) {
    if (write.request().returns() == ItemWrite.Returns.OLD) {
      if (returned.isEmpty() && attempts.earlierMayHaveApplied()) {
        // "Absent" might describe our own first attempt.
        throw Failures.unknown(draft.table(), null);
      }
      return Answer.applied(
          returned.filter(old -> !draft.schema().roles().isExpired(old, draft.now())));
    }
    // An upsert that became a put gets no item back, and needs none.
    return Answer.applied(
        draft.intent().changes().upsert() && !write.item().isEmpty()
            ? Optional.of(Items.fromMap(write.item(), this::decode))
            : returned);
  }

  private Flow<Answer> failed(GuardedWrite write, Attempts attempts, RuntimeException failure) {
    CancellationReason.Builder reason = CancellationReason.builder();
    if (failure instanceof DynaloomException) {
      return Flow.fail(failure);
    } else if (attempts.mayHaveApplied() && write.resend() != GuardedWrite.Resend.FREELY) {
      return Flow.fail(Failures.unknown(draft.table(), failure));
    } else if (failure instanceof ConditionalCheckFailedException refusal) {
      reason.code(CONDITION_FAILED).item(refusal.item());
    } else if (Failures.isValidation(failure)) {
      reason.code(REJECTED).message(((DynamoDbException) failure).awsErrorDetails().errorMessage());
    } else if (failure instanceof TransactionConflictException) {
      reason.code("TransactionConflict");
    } else {
      return Flow.fail(failure);
    }
    return Answer.refused(failure, List.of(reason.build()));
  }
}
