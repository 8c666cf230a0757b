package dev.dynaloom.expression;

import java.util.Collection;

/**
 * A set that is stored as a list, such as one of objects. DynamoDB could not keep its members
 * distinct, so it is changed whole, with {@link #set} or by {@code modify}. It equals a set of the
 * same members in any order.
 *
 * @param <E> the entity
 * @param <T> the set's type
 * @param <V> its elements' type
 */
public interface ListedSetField<E, T extends Collection<V>, V>
    extends Field<E, T>, CollectionPath<E, T, V> {}
