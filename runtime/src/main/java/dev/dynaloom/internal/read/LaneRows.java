package dev.dynaloom.internal.read;

import dev.dynaloom.internal.flow.Flow;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One lane's items, as they come. */
final class LaneRows implements OrderedRows {
  private final Lane lane;
  private final Allowance allowance;
  private List<Row> page = List.of();
  private int taken;

  LaneRows(Lane lane, Place from, Allowance allowance) {
    this.lane = lane;
    this.allowance = allowance;
    lane.resumeAfter(from.starts().isEmpty() ? from.last() : from.starts().get(0));
  }

  @Override
  public Flow<List<Row>> take(long most, long wanted) {
    if (taken < page.size()) {
      int from = taken;
      taken += (int) Math.min(most, page.size() - taken);
      allowance.yielded();
      return Flow.of(page.subList(from, taken));
    } else if (lane.isFinished() || !allowance.covers(1)) {
      return Flow.of(List.of());
    }
    page = List.of();
    taken = 0;
    return lane.fetch(wanted, allowance.split(1))
        .then(
            arrived -> {
              allowance.spend(arrived);
              page = arrived.items();
              return take(most, wanted);
            });
  }

  @Override
  public boolean hasMore() {
    return taken < page.size() || !lane.isFinished();
  }

  @Override
  public List<@Nullable Map<String, AttributeValue>> progress() {
    return Collections.singletonList(lane.position());
  }
}
