package dev.dynaloom.internal.bulk;

import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.internal.table.Failures;
import java.util.concurrent.atomic.AtomicInteger;
import software.amazon.awssdk.services.dynamodb.model.ItemCollectionSizeLimitExceededException;

/**
 * Tells the entries that DynamoDB rejects from a call that it rejects as a whole, as it does for a
 * table with another key. The parcels of one call share it, so that all stop looking at once.
 */
public final class Rejections {
  private static final int MOST_WITHOUT_A_WRITE = 100;

  private final AtomicInteger count = new AtomicInteger();
  private volatile boolean anyAccepted;

  Rejections() {}

  /** Whether one item can cause a failure, translated or not, and would cause it again. */
  public static boolean mayBeOfItem(RuntimeException failure) {
    Throwable reply = failure instanceof DynaloomException ? failure.getCause() : failure;
    return reply instanceof ItemCollectionSizeLimitExceededException
        || (reply instanceof RuntimeException service && Failures.isValidation(service));
  }

  void accepted() {
    anyAccepted = true;
  }

  void reject(Parcel.Entry entry) {
    entry.rejected = true;
    count.incrementAndGet();
  }

  boolean concernTheCall() {
    return !anyAccepted && count.get() >= MOST_WITHOUT_A_WRITE;
  }
}
