package dev.dynaloom.examples.library;

import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;

/**
 * A work in the library. A collected edition has one ISBN and several titles, so the ISBN is the
 * partition key, which groups items, and the title is the sort key, which orders a group.
 */
@Table("LibraryBooks")
@Gsi(name = "byAuthor", partitionKey = "author", sortKey = "year")
public record Book(
    @PartitionKey @Attribute("ISBN") String isbn,
    @SortKey @Attribute("Title") String title,
    String author,
    int year,
    int copies,
    @Versioned(countFromOne = true) long version) {

  /** A book that was never stored, which is what version 0 means. */
  public static Book of(String isbn, String title, String author, int year) {
    return new Book(isbn, title, author, year, 1, 0);
  }

  public Book withCopies(int count) {
    return new Book(isbn, title, author, year, count, version);
  }
}
