package dev.dynaloom.spi.codec;

import org.jspecify.annotations.Nullable;

/** Lends the {@link Values} of nested objects, so that a page of items needs only a few. */
public final class ValuesPool {
  private @Nullable Values free;

  Values borrow(Layout layout) {
    Values values = free;
    if (values == null) {
      return layout.newValues();
    }
    free = values.nextFree;
    values.reset(layout);
    return values;
  }

  void giveBack(Values values) {
    values.nextFree = free;
    free = values;
  }
}
