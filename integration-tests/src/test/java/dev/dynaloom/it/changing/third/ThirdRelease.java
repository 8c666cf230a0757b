package dev.dynaloom.it.changing.third;

import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.UnknownValue;
import java.time.Instant;

/** The entities after the last step of the changes that take several. */
public final class ThirdRelease {
  private ThirdRelease() {}

  public enum State {
    OPEN,
    HELD,
    @UnknownValue
    UNKNOWN
  }

  public sealed interface Pay {}

  public record Card(String number) implements Pay {}

  public record Wallet(String owner) implements Pay {}

  @UnknownValue
  public record OtherPay() implements Pay {}

  @Table("Bills")
  public record GrownBill(
      @PartitionKey String shop, @SortKey int n, State state, Pay pay, String note) {}

  @Table("Visits")
  public record MillisVisit(@PartitionKey String id, @StoredAs(Form.EPOCH_MILLIS) Instant millis) {}
}
