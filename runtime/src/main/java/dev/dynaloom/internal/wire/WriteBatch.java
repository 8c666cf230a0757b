package dev.dynaloom.internal.wire;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.codec.ItemSource;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Puts and deletes for one table, encoded as they are added. It is for one thread at a time. After
 * a {@code CodecException} it is as before.
 */
public abstract class WriteBatch {
  final String table;

  WriteBatch(String table) {
    this.table = table;
  }

  /** Adds a put, and gives its number. Entries count from zero. */
  public abstract int put(ItemSource item);

  /** Adds a delete, and gives its number. */
  public abstract int delete(ItemSource key);

  /** The {@link Weight} of the entries so far, or their size if they are held as JSON. */
  public abstract long bytes();

  /** Frees the memory. A request that has been started is not affected; no other may follow. */
  public abstract void release();

  /** Sends the entries, and gives the items and keys that were not processed. */
  abstract Flow<List<Map<String, AttributeValue>>> send(Exchange exchange, BitSet entries);
}
