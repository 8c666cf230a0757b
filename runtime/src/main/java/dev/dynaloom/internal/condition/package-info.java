/** What a condition means on the entity as read, and how much of that DynamoDB can test. */
@NullMarked
package dev.dynaloom.internal.condition;

import org.jspecify.annotations.NullMarked;
