package dev.dynaloom.bench.shapes;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.schema.View;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;

/** One kind of item: its samples, and how each variant maps it. */
public abstract class Shape<E extends Row, K> {
  private final String name;
  private final Class<E> type;

  Shape(String name, Class<E> type) {
    this.name = name;
    this.type = type;
  }

  public final String name() {
    return name;
  }

  public final Class<E> type() {
    return type;
  }

  /** A new entity, as it is stored. Equal numbers give equal entities. */
  public final E sample(int number) {
    E entity = content(number);
    Id id = Id.of(number);
    entity.setPk(id.pk());
    entity.setSk(id.sk());
    entity.setTitle(Samples.words(number, 3));
    if (entity instanceof VersionedRow versioned) {
      versioned.setVersion(7L);
    }
    return entity;
  }

  abstract E content(int number);

  public abstract Generated<E, K> generated(Dynaloom db);

  public abstract TableSchema<E> staticSchema();

  /** A projection of the title alone. */
  public View<E, ?> titleOnly() {
    throw new UnsupportedOperationException(name + " has no projection");
  }
}
