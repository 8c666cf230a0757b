package dev.dynaloom.spi.codec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The members of one object on their way to or from an item, one slot for each property. */
public final class Values {
  private Layout layout;
  private @Nullable Object[] slots;

  /** Whether a property had an attribute other than NULL, even one that read as null. */
  boolean sawValue;

  /** How many attributes had no property. */
  int unmapped;

  /** The stored texts behind the stand-ins in the slots, by slot. */
  private Map<Integer, AttributeValue> unknowns = Map.of();

  /** The names of the flattened members that the object had. */
  List<String> flattened = List.of();

  /** The link of {@link ValuesPool}. */
  @Nullable Values nextFree;

  Values(Layout layout) {
    this.layout = layout;
    this.slots = new Object[layout.slotCount];
  }

  /** Fills a slot; null empties it. */
  public <T> void set(Property<T> property, @Nullable T value) {
    slots[property.slot()] = value;
  }

  /** Fills a slot from an optional, which may itself be null. */
  @SuppressWarnings("NullableOptional") // A user's getter may return null for an Optional.
  public <T> void setOptional(Property<T> property, @Nullable Optional<? extends T> value) {
    slots[property.slot()] = value == null ? null : value.orElse(null);
  }

  /** Notes that a flattened member is there, whatever its slots hold. */
  public void addFlattened(String name) {
    flattened = new ArrayList<>(flattened);
    flattened.add(name);
  }

  /** The slot's value, or what the property reads as when it is missing. */
  public <T> @Nullable T get(Property<T> property) {
    T value = find(property);
    return value != null ? value : property.absent();
  }

  /** The slot's value, or empty. */
  public <T> Optional<T> getOptional(Property<T> property) {
    return Optional.ofNullable(find(property));
  }

  /** The slot as it is. */
  @SuppressWarnings("unchecked") // Only a Property<T> fills the slot of a Property<T>.
  public <T> @Nullable T find(Property<T> property) {
    return (T) slots[property.slot()];
  }

  /** Whether the slot is filled. */
  public boolean has(Property<?> property) {
    return slots[property.slot()] != null;
  }

  /** Whether the slot holds an UnknownValue. */
  public <T> boolean holdsStandIn(Property<T> property) {
    T value = property.hasStandIn ? find(property) : null;
    return value != null && property.codec().isStandIn(value);
  }

  /** The stored value that the slot's UnknownValue was read from; null if it has none. */
  public @Nullable AttributeValue behindStandIn(Property<?> property) {
    return holdsStandIn(property) ? unknowns.get(property.slot()) : null;
  }

  /** Notes what the slot was read from, if it holds an UnknownValue. */
  public void noteReadFrom(Property<?> property, AttributeValue stored) {
    if (holdsStandIn(property)) {
      unknowns = new HashMap<>(unknowns);
      unknowns.put(property.slot(), stored);
    }
  }

  /** Lets each stand-in stand for what it does in the values of a stored item. */
  public void standFor(Values stored) {
    unknowns = stored.unknowns;
  }

  /** Whether the item or the map that was read had an attribute without a property. */
  public boolean sawUnknown() {
    return unmapped > 0;
  }

  /** The layout that made these values. */
  public Layout layout() {
    return layout;
  }

  /** A shallow copy. */
  public Values copy() {
    Values copy = new Values(layout);
    System.arraycopy(slots, 0, copy.slots, 0, layout.slotCount);
    copy.flattened = flattened;
    copy.unknowns = unknowns;
    return copy;
  }

  boolean isEmpty() {
    return Arrays.stream(slots).allMatch(Objects::isNull);
  }

  void setSlot(int slot, @Nullable Object value) {
    slots[slot] = value;
  }

  void reset(Layout layout) {
    sawValue = false;
    unmapped = 0;
    unknowns = Map.of();
    flattened = List.of();
    this.layout = layout;
    if (slots.length < layout.slotCount) {
      slots = new Object[layout.slotCount];
    } else {
      Arrays.fill(slots, 0, layout.slotCount, null);
    }
  }
}
