package dev.dynaloom.table;

/** Where a value is stored, as far as that decides what may be added to its type. */
enum Within {
  ITEM,
  TABLE_KEY,
  /** It is an element of a set. The older release keeps its unknown constants apart. */
  SET,
  /** It is a part of such an element, so two of those may look alike to the older release. */
  SET_ELEMENT;

  /** Where the parts of such a value are. */
  Within inner() {
    return this == SET ? SET_ELEMENT : this;
  }
}
