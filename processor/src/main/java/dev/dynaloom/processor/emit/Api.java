package dev.dynaloom.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;

/** The runtime's types, by name: the processor does not depend on the runtime. */
final class Api {
  static final ClassName CODEC = codec("Codec");
  static final ClassName PROPERTY = codec("Property");
  static final ClassName SHAPE = codec("Shape");
  static final ClassName VALUES = codec("Values");
  static final ClassName ATTRIBUTE_PATH = schema("AttributePath");
  static final ClassName FAMILY_SCHEMA = schema("FamilySchema");
  static final ClassName ENTITY_SCHEMA = schema("EntitySchema");
  static final ClassName ITEM_SCHEMA = type("schema", "ItemSchema");
  static final ClassName SORT_STAGE = type("spi.read", "SortStage");
  static final ClassName FIELDS = type("spi.fields", "Fields");
  static final ClassName READ_PLAN = type("spi.read", "ReadPlan");
  static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);

  private Api() {}

  static ClassName root(String name) {
    return ClassName.get("dev.dynaloom", name);
  }

  static ClassName codec(String name) {
    return type("spi.codec", name);
  }

  static ClassName schema(String name) {
    return type("spi.schema", name);
  }

  static ClassName type(String subpackage, String name) {
    return ClassName.get("dev.dynaloom." + subpackage, name);
  }

  static TypeName generic(ClassName raw, TypeName... arguments) {
    return ParameterizedTypeName.get(raw, arguments);
  }
}
