package dev.dynaloom.it.format;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Builds records and beans of any shape, around the scalars of {@link RandomObjects}. */
final class RandomEntities {
  private static final int MAX_DEPTH = 3;

  private final Random random;
  private final RandomObjects scalars;

  RandomEntities(long seed) {
    random = new Random(seed);
    scalars = new RandomObjects(seed, true);
  }

  /** Throws if the class refuses its values. What has no generator stays null. */
  Object of(Class<?> type) throws ReflectiveOperationException {
    return next(type, 0);
  }

  private Object next(Type type, int depth) throws ReflectiveOperationException {
    if (type instanceof ParameterizedType generic) {
      return container((Class<?>) generic.getRawType(), generic.getActualTypeArguments(), depth);
    }
    if (!(type instanceof Class<?> declared)) {
      return null;
    }
    Class<?> plain = MethodType.methodType(declared).wrap().returnType();
    Object scalar = scalar(plain);
    if (scalar != null || depth > MAX_DEPTH) {
      return scalar;
    } else if (plain.isSealed()) {
      return next(pick(plain.getPermittedSubclasses()), depth);
    } else if (plain.isRecord()) {
      return record(plain, depth + 1);
    }
    return plain.getName().startsWith("dev.dynaloom") ? bean(plain, depth + 1) : null;
  }

  private Object scalar(Class<?> type) {
    if (type.isEnum()) {
      return pick(type.getEnumConstants());
    } else if (type == Object.class) {
      return pick(new Object[] {"a", 1.5, true, List.of(1), Map.of("a", Map.of("b", "c"))});
    } else if (type == Byte.class) {
      return (byte) random.nextInt();
    } else if (type == Date.class) {
      return new Date(random.nextLong(4_000_000_000_000L));
    } else if ((type == Integer.class || type == Long.class) && random.nextInt(4) > 0) {
      // Most templates pad to a few digits.
      return type == Long.class ? (Object) random.nextLong(100) : (Object) random.nextInt(-9, 100);
    } else if (type == Instant.class && random.nextBoolean()) {
      // One that may be an expiry time.
      return Instant.ofEpochMilli(random.nextLong(3_000_000_000_000L, 4_000_000_000_000L));
    }
    return scalars.scalar(type);
  }

  private Object member(Type type, int depth) throws ReflectiveOperationException {
    boolean isPrimitive = type instanceof Class<?> plain && plain.isPrimitive();
    return isPrimitive || random.nextInt(8) > 0 ? next(type, depth) : null;
  }

  private Object record(Class<?> type, int depth) throws ReflectiveOperationException {
    List<Object> members = new ArrayList<>();
    List<Class<?>> types = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      members.add(member(component.getGenericType(), depth));
      types.add(component.getType());
    }
    Constructor<?> canonical = type.getDeclaredConstructor(types.toArray(new Class<?>[0]));
    canonical.setAccessible(true);
    return canonical.newInstance(members.toArray());
  }

  private Object bean(Class<?> type, int depth) throws ReflectiveOperationException {
    Constructor<?> plain = type.getDeclaredConstructor();
    plain.setAccessible(true);
    Object bean = plain.newInstance();
    for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        Object value = member(field.getGenericType(), depth);
        if (!Modifier.isStatic(field.getModifiers()) && field.getType().isInstance(value)) {
          field.setAccessible(true);
          field.set(bean, value);
        }
      }
    }
    return bean;
  }

  private Object container(Class<?> type, Type[] arguments, int depth)
      throws ReflectiveOperationException {
    Map<Object, Object> entries = new LinkedHashMap<>();
    for (int left = random.nextInt(4); left > 0; left--) {
      entries.put(next(arguments[0], depth), arguments.length > 1 ? next(arguments[1], depth) : "");
    }
    entries.remove(null);
    Set<Object> elements = entries.keySet();
    return Stream.of(
            entries,
            new ArrayList<>(elements),
            new LinkedHashSet<>(elements),
            elements.stream().findFirst())
        .filter(type::isInstance)
        .findFirst()
        .orElse(null);
  }

  private <T> T pick(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
