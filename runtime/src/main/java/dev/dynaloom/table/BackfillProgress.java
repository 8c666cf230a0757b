package dev.dynaloom.table;

/**
 * Where a backfill or a rewrite stands, or how it ended. The counts are those of one call.
 *
 * @param scanned the items that were looked at, other kinds included
 * @param updated the items that were changed, or in a dry run would be
 * @param skipped the items that failed and went to {@link BackfillOptions#onFailure}
 * @param checkpoint where {@link BackfillOptions#resumeFrom} carries on; it holds items' keys,
 *     sealed if there is a cursor key
 */
public record BackfillProgress(long scanned, long updated, long skipped, String checkpoint) {
  @Override
  public String toString() {
    return scanned + " scanned, " + updated + " updated, " + skipped + " skipped";
  }
}
