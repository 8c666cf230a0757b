package dev.dynaloom.it.manual.electrodb;

import static dev.dynaloom.annotations.Escaping.VERBATIM;

import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.DatePattern;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Table
@Discriminator("Task")
@PartitionKey(
    name = "pk",
    template = "$tracker#project_{project}",
    escaping = VERBATIM,
    lowerCase = true)
@SortKey(
    name = "sk",
    template = "$thread#task_1#taskid_{taskId}",
    escaping = VERBATIM,
    lowerCase = true)
@Gsi(
    name = "gsi1",
    method = "queryByUser",
    composedPartitionKey =
        @PartitionKey(
            name = "gsi1pk",
            template = "$tracker#userid_{userId}",
            escaping = VERBATIM,
            lowerCase = true,
            endsAtNull = true),
    composedSortKey =
        @SortKey(
            name = "gsi1sk",
            template = "$work#task_1#dueat_{dueAt}",
            escaping = VERBATIM,
            lowerCase = true,
            endsAtNull = true))
@Gsi(
    name = "gsi2",
    method = "queryByStatus",
    composedPartitionKey =
        @PartitionKey(
            name = "gsi2pk",
            template = "$tracker#status_{status}",
            escaping = VERBATIM,
            lowerCase = true),
    composedSortKey =
        @SortKey(
            name = "gsi2sk",
            template = "$task_1#project_{project}#points_{points}",
            escaping = VERBATIM,
            lowerCase = true))
record Task(
    String project,
    String taskId,
    @Nullable String userId,
    @DatePattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'") @Nullable Instant dueAt,
    Status status,
    int points)
    implements Tracked {
  @Derived(from = "taskId")
  @Attribute("__edb_v__")
  String modelVersion() {
    return "1";
  }
}
