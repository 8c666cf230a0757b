package dev.dynaloom.spi.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.schema.View;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import java.util.List;

/**
 * The base of a generated {@link View}, for a projection or for an index that lacks attributes.
 *
 * @param <E> the entity
 * @param <R> the record
 */
public abstract class RecordView<E, R> implements View<E, R> {
  private final List<Property<?>> properties;

  /** Takes the entity's properties that the record holds. */
  protected RecordView(List<Property<?>> properties) {
    this.properties = properties;
  }

  /** The inside of a generated view. */
  public static <E, R> RecordView<E, R> of(View<E, R> view) {
    return (RecordView<E, R>) requireNonNull(view, "view");
  }

  /** Builds the record from the entity's slots. */
  protected abstract R create(Values in);

  /** The entity's properties that the record holds. */
  public final List<Property<?>> properties() {
    return properties;
  }

  /** Calls {@link #create}; an exception from the record becomes a {@link CodecException}. */
  public final R checkedCreate(Values in) {
    try {
      return create(in);
    } catch (RuntimeException e) {
      throw new CodecException(
              "The projection's constructor threw " + e.getClass().getName() + ". See the cause.",
              e)
          .inStoredItem(true);
    }
  }
}
