package dev.dynaloom.processor.validate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.Property;
import java.util.Optional;

/** Checks a projection's components against the entity's properties. */
public final class ProjectionChecks {
  private ProjectionChecks() {}

  /** A component may have the property's type, its primitive, or an {@code Optional} of it. */
  public static void checkType(
      Property component, Property original, String label, Site site, Findings findings) {
    TypeName declared = component.binding().getter().type();
    TypeName stored = original.type().javaType();
    if (!declared.box().equals(stored)
        && !declared.equals(ParameterizedTypeName.get(ClassName.get(Optional.class), stored))) {
      findings.add(
          Problem.PROJECTION_TYPE,
          site,
          label,
          Names.show(declared),
          Names.show(original.valueType()));
    }
  }
}
