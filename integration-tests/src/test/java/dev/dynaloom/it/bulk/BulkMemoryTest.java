package dev.dynaloom.it.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.it.support.LoopbackServer;
import dev.dynaloom.it.support.SmallHeap;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** It needs no engine, and so has no tag under which it would run again. */
class BulkMemoryTest {
  @Test
  void everyBulkWriteOfLargeItemsFitsASmallHeap() throws Exception {
    try (LoopbackServer sink = new LoopbackServer(Sink::answer)) {
      String output =
          SmallHeap.run(Duration.ofMinutes(3), LargeWrites.class, sink.endpoint().toString());

      assertThat(output).contains("BLOCKING streamed", "ASYNC map");
    }
  }
}
