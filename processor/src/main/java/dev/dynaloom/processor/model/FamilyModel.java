package dev.dynaloom.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sealed interface with {@code @Table}. Its members have one table, the same key attributes, and
 * either one discriminator attribute with distinct values or table keys that cannot collide.
 * Indexes of one name agree in kind, key attributes and projection. Templates and methods differ
 * between members, and a member need not have every index.
 *
 * @param discriminatorAttribute null if the keys tell the members apart
 * @param members at least one, in the order of {@code permits}; nested sealed types are expanded
 */
public record FamilyModel(
    ClassName type,
    GeneratedNames names,
    String tableName,
    @Nullable String discriminatorAttribute,
    List<EntityModel> members) {}
