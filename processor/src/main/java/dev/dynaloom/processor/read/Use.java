package dev.dynaloom.processor.read;

import dev.dynaloom.annotations.Form;
import dev.dynaloom.processor.model.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * One member's use of a type, as it is handed down to the type's elements.
 *
 * @param form the annotation that picks a form or a converter, if any
 * @param converter what that annotation names, if it names a converter
 */
record Use(
    Candidate member, Style style, @Nullable Mark form, ValueType.@Nullable Converted converter) {
  Use plain() {
    return withForm(null);
  }

  Use withForm(@Nullable Mark other) {
    return new Use(member, style, other, null);
  }

  Use in(Style.Dialect dialect) {
    return new Use(member, style.in(dialect), form, converter);
  }

  boolean is(Style.Dialect dialect) {
    return style.is(dialect);
  }

  @Nullable Form storedAs() {
    return form != null && form.kind() == Anno.STORED_AS
        ? Form.valueOf(form.constant("value", ""))
        : null;
  }
}
