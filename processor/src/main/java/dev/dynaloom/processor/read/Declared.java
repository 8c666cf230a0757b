package dev.dynaloom.processor.read;

import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.validate.PropertyDraft;
import java.util.List;

/** A property with the annotations that it was read from. */
record Declared(PropertyDraft draft, Marks marks) {
  Property property() {
    return draft.property();
  }

  static List<PropertyDraft> draftsOf(List<Declared> members) {
    return members.stream().map(Declared::draft).toList();
  }
}
