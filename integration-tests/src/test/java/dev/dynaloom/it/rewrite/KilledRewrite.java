package dev.dynaloom.it.rewrite;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.it.rewrite.ManyItems.Pallet;
import dev.dynaloom.it.support.SmallHeap;
import dev.dynaloom.table.BackfillOptions;
import java.util.concurrent.atomic.AtomicInteger;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Prints each checkpoint of a rewrite, and dies within a page with no chance to clean up. */
public final class KilledRewrite {
  static final int SEGMENTS = 2;
  static final int PAGE = 5;
  static final int DIES_AT = 28;

  private KilledRewrite() {}

  /** Leaves alone an item that it has changed. */
  static Pallet loaded(Pallet it) {
    return it.text() == null ? new Pallet(it.id(), it.load() + 1, "loaded") : it;
  }

  /** Takes the engine's address and the table. */
  public static void main(String[] arguments) {
    AtomicInteger calls = new AtomicInteger();
    DynamoDbClient client = SmallHeap.at(arguments[0], DynamoDbClient.builder()).build();
    new PalletRepository(Dynaloom.builder().client(client).build(), arguments[1])
        .rewrite(
            it -> {
              if (calls.incrementAndGet() == DIES_AT) {
                Runtime.getRuntime().halt(0);
              }
              return loaded(it);
            },
            BackfillOptions.defaults()
                .withSegments(SEGMENTS)
                .withPageSize(PAGE)
                .onProgress(
                    at -> System.out.println("at " + at.scanned() + " " + at.checkpoint())));
  }
}
