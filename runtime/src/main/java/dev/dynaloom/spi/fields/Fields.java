package dev.dynaloom.spi.fields;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.expression.BinaryField;
import dev.dynaloom.expression.CodedField;
import dev.dynaloom.expression.CompressedField;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.DocumentField;
import dev.dynaloom.expression.Field;
import dev.dynaloom.expression.ListField;
import dev.dynaloom.expression.ListedSetField;
import dev.dynaloom.expression.MapField;
import dev.dynaloom.expression.NumberField;
import dev.dynaloom.expression.OrderedField;
import dev.dynaloom.expression.SetField;
import dev.dynaloom.expression.TextField;
import dev.dynaloom.expression.TimeField;
import dev.dynaloom.expression.Update;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.schema.AttributePath;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the field for each kind of value. A key or a version is declared as the narrower path. */
public final class Fields {
  private Fields() {}

  /** A value with equality alone. */
  public static <E, T> Field<E, T> plain(AttributePath<T> path) {
    return new ObjectFields<>(path);
  }

  /** A value whose stored order is its natural order. */
  public static <E, T> OrderedField<E, T> ordered(AttributePath<T> path) {
    return new Time<>(path);
  }

  /** An ordered time that is stored as text. */
  public static <E, T> TimeField<E, T> time(AttributePath<T> path) {
    return new Time<>(path);
  }

  /** A value that is stored as text in no useful order. */
  public static <E, T> CodedField<E, T> coded(AttributePath<T> path) {
    return new Time<>(path);
  }

  /** Text. */
  public static <E, T> TextField<E, T> text(AttributePath<T> path) {
    return new Text<>(path);
  }

  /** Bytes. */
  public static <E, T> BinaryField<E, T> binary(AttributePath<T> path) {
    return new Binary<>(path);
  }

  /** A number. */
  public static <E, T extends Number> NumberField<E, T> number(AttributePath<T> path) {
    return new Numeric<>(path);
  }

  /** A set. */
  public static <E, T, V> SetField<E, T, V> set(AttributePath<T> path) {
    return new Members<>(path);
  }

  /** A set that is stored as a list. */
  public static <E, T extends Collection<V>, V> ListedSetField<E, T, V> listedSet(
      AttributePath<T> path) {
    return new Listed<>(path);
  }

  /** A compressed value. */
  public static <E, T> CompressedField<E, T> compressed(AttributePath<T> path) {
    return new Compressed<>(path);
  }

  /** A value within a document. */
  public static <E> DocumentField<E> document(AttributePath<Object> path) {
    return new Document<>(path);
  }

  /** A list, with the way to make an element's field. */
  public static <E, T, V, F> ListField<E, T, V, F> list(
      AttributePath<T> path, Function<AttributePath<V>, F> element) {
    return new Elements<>(path, element);
  }

  /** A map, with the way to make a value's field. */
  public static <E, T, K, V, F> MapField<E, T, K, F> map(
      AttributePath<T> path, Function<AttributePath<V>, F> value) {
    return new Entries<>(path, value);
  }

  /** Generated code has matched the type arguments to the collection's codec. */
  @SuppressWarnings("unchecked")
  private static <V> Codec<V> typed(Codec<?> codec) {
    return (Codec<V>) codec;
  }

  private static <V> AttributePath<V> elementOf(AttributePath<?> list, int index) {
    if (index < 0) {
      throw new InvalidRequestException(null, list + ": a list index must not be negative.", null);
    }
    return list.element(index, typed(list.codec().element()));
  }

  private static final class Time<E, T> extends ObjectFields<E, T> implements TimeField<E, T> {
    Time(AttributePath<T> path) {
      super(path);
    }
  }

  private static final class Text<E, T> extends ObjectFields<E, T> implements TextField<E, T> {
    Text(AttributePath<T> path) {
      super(path);
    }
  }

  private static final class Binary<E, T> extends ObjectFields<E, T> implements BinaryField<E, T> {
    Binary(AttributePath<T> path) {
      super(path);
    }
  }

  private static final class Numeric<E, T extends Number> extends ObjectFields<E, T>
      implements NumberField<E, T> {
    Numeric(AttributePath<T> path) {
      super(path);
    }
  }

  private static final class Members<E, T, V> extends ObjectFields<E, T>
      implements SetField<E, T, V> {
    Members(AttributePath<T> path) {
      super(path);
    }
  }

  private static final class Listed<E, T extends Collection<V>, V> extends ObjectFields<E, T>
      implements ListedSetField<E, T, V> {
    Listed(AttributePath<T> path) {
      super(path);
    }
  }

  private static final class Compressed<E, T> extends ObjectFields<E, T>
      implements CompressedField<E, T> {
    Compressed(AttributePath<T> path) {
      super(path);
    }

    @Override
    public Condition<E> exists() {
      return super.exists();
    }

    @Override
    public Condition<E> notExists() {
      return super.notExists();
    }

    @Override
    public Update<E> set(T value) {
      return super.set(value);
    }

    @Override
    public Update<E> setIfAbsent(T value) {
      return super.setIfAbsent(value);
    }

    @Override
    public Update<E> setOrRemove(@Nullable T value) {
      return super.setOrRemove(value);
    }

    @Override
    public Update<E> remove() {
      return super.remove();
    }
  }

  private static final class Document<E> extends ObjectFields<E, Object>
      implements DocumentField<E> {
    Document(AttributePath<Object> path) {
      super(path);
    }

    @Override
    public DocumentField<E> at(String key) {
      AttributePath<Object> map = attributePath();
      return new Document<>(map.element(Literals.mapKey(map, Codecs.STRING, key), map.codec()));
    }

    @Override
    public DocumentField<E> at(int index) {
      return new Document<>(elementOf(attributePath(), index));
    }
  }

  private static final class Elements<E, T, V, F> extends ObjectFields<E, T>
      implements ListField<E, T, V, F> {
    private final Function<AttributePath<V>, F> element;

    Elements(AttributePath<T> path, Function<AttributePath<V>, F> element) {
      super(path);
      this.element = element;
    }

    @Override
    public F at(int index) {
      return element.apply(elementOf(attributePath(), index));
    }
  }

  private static final class Entries<E, T, K, V, F> extends ObjectFields<E, T>
      implements MapField<E, T, K, F> {
    private final Function<AttributePath<V>, F> value;

    Entries(AttributePath<T> path, Function<AttributePath<V>, F> value) {
      super(path);
      this.value = value;
    }

    @Override
    public F at(K key) {
      Codec<T> codec = attributePath().codec();
      String name = Literals.mapKey(attributePath(), typed(codec.mapKey()), key);
      return value.apply(attributePath().element(name, typed(codec.element())));
    }
  }
}
