package dev.dynaloom.it.manual.electrodb;

import static dev.dynaloom.annotations.Escaping.VERBATIM;

import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;

@Table
@Discriminator("Comment")
@PartitionKey(
    name = "pk",
    template = "$tracker#project_{project}",
    escaping = VERBATIM,
    lowerCase = true)
@SortKey(
    name = "sk",
    template = "$thread#comment_1#taskid_{taskId}#commentid_{commentId}",
    escaping = VERBATIM,
    lowerCase = true)
record Comment(String project, String taskId, String commentId, String body) implements Tracked {
  @Derived(from = "commentId")
  @Attribute("__edb_v__")
  String modelVersion() {
    return "1";
  }
}
