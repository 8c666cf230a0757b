package dev.dynaloom.internal.bulk;

import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.internal.table.Failures;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.dynamodb.model.ItemCollectionSizeLimitExceededException;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Tells what DynamoDB rejects in one item from what it would reject in every one. */
public final class Rejections {
  /** What it says when the table has another key. Any other wording only costs more requests. */
  private static final Pattern OTHER_KEY =
      Pattern.compile(
          "Missing the key |Type mismatch for key |key element does not match the schema");

  private Rejections() {}

  /** Whether one item can cause a failure, translated or not, and would cause it again. */
  public static boolean mayBeOfItem(RuntimeException failure) {
    Throwable reply = failure instanceof DynaloomException ? failure.getCause() : failure;
    if (reply instanceof TransactionCanceledException cancelled) {
      return cancelled.cancellationReasons().stream()
          .anyMatch(
              it ->
                  "ValidationError".equals(it.code())
                      || "ItemCollectionSizeLimitExceeded".equals(it.code()));
    }
    return reply instanceof ItemCollectionSizeLimitExceededException
        || (reply instanceof RuntimeException service
            && Failures.isValidation(service)
            && !OTHER_KEY.matcher(String.valueOf(service.getMessage())).find());
  }
}
