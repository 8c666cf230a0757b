package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.UniqueViolationException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.schema.Claim;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.UniqueRule;
import dev.dynaloom.spi.schema.VersionRule;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The exception for each check that a stored item can fail. */
public final class Refusals {
  private Refusals() {}

  /** Takes the item as it was seen, which is empty if there was none. */
  public static DynaloomException of(
      Draft<?> draft, Checks.Check failed, Map<String, AttributeValue> stored, Throwable cause) {
    return switch (failed.reason()) {
      case ABSENT -> notFound(draft, cause);
      case EXISTS, EXPIRED -> exists(draft, stored, cause);
      case FOREIGN -> foreign(draft, stored, cause);
      case VERSION -> conflict(draft, stored, cause);
      case CONDITION ->
          new ConditionFailedException(
              draft.table(),
              "the stored "
                  + draft.schema().typeName()
                  + " does not meet the condition on "
                  + pathsOf(failed.node())
                  + ". Nothing was written; storedItem() has what is there.",
              readable(draft, stored),
              cause);
      case PATH, OVERFLOW -> new InvalidRequestException(draft.table(), failed.problem(), cause);
      case ONLY_COPY ->
          draft
              .schema()
              .keyed(KeyParts.onlyCopy(draft.schema(), failed.problem(), stored), stored)
              .translated(draft.table());
      case IGNORED_EXPIRY -> Expiry.ignored(draft.schema()).translated(draft.table());
      case GUESS, STALE ->
          throw new IllegalArgumentException("That is no refusal, but a reason to plan again.");
    };
  }

  /** For an intent that had to start over at each of its attempts. */
  public static DynaloomException outraced(
      Draft<?> draft, int attempts, Map<String, AttributeValue> stored, Throwable cause) {
    return draft.intent().verb() != Intent.Verb.MODIFY
        ? busy(draft, attempts, cause)
        : new VersionConflictException(
            draft.table(),
            "modify() lost to another writer "
                + attempts
                + " times in a row. Use update(), which does not conflict, or raise"
                + " conflictAttempts.",
            readable(draft, stored),
            cause);
  }

  public static DynaloomException busy(Draft<?> draft, int attempts, Throwable cause) {
    return new RequestFailedException(
        draft.table(),
        "other writers kept the item busy through " + attempts + " attempts. Try again later.",
        cause);
  }

  /** For a unique value that another item holds. That item is null if it is not stored yet. */
  public static DynaloomException taken(
      Draft<?> draft,
      UniqueRule rule,
      Map<String, AttributeValue> holderKey,
      @Nullable Map<String, AttributeValue> holder,
      @Nullable Throwable cause) {
    return new UniqueViolationException(
        draft.table(),
        rule.property().name(),
        draft.key(),
        holderKey,
        holder == null ? null : readable(draft, holder),
        cause);
  }

  static DynaloomException notFound(Draft<?> draft, @Nullable Throwable cause) {
    String problem =
        "no "
            + draft.schema().typeName()
            + " has that key. Insert it first, or ask an update for upsert().";
    return new ItemNotFoundException(draft.table(), problem, null, cause);
  }

  static DynaloomException conflict(
      Draft<?> draft, Map<String, AttributeValue> stored, @Nullable Throwable cause) {
    VersionRule rule = requireNonNull(draft.schema().roles().version());
    AttributeValue version = stored.get(rule.property().attribute());
    String problem =
        !stored.isEmpty()
                && (Slots.isNull(version) || Items.same(version, Literals.number(rule.start())))
            ? " has no attribute "
                + rule.property().attribute()
                + ", or the value that means \"never stored\", so no version can be checked."
                + " update() and modify() adopt such an item."
            : " is not at the expected "
                + rule.property()
                + ": another write created, changed or deleted it. Read it again and retry, or use"
                + " modify().";
    return new VersionConflictException(
        draft.table(),
        "the stored " + draft.schema().typeName() + problem,
        readable(draft, stored),
        cause);
  }

  /** Whether a stored item may or may not be of a write's kind, so that it is not absent either. */
  public static boolean isDoubtful(Draft<?> draft, Map<String, AttributeValue> stored) {
    return !stored.isEmpty() && draft.schema().isDoubtful(stored);
  }

  private static DynaloomException foreign(
      Draft<?> draft, Map<String, AttributeValue> stored, Throwable cause) {
    try {
      if (!stored.isEmpty()) {
        draft.schema().ownerOf(stored);
      }
      return exists(draft, stored, cause);
    } catch (CodecException doubt) {
      return doubt.withHint("Nothing was written.").translated(draft.table());
    }
  }

  private static DynaloomException exists(
      Draft<?> draft, Map<String, AttributeValue> stored, Throwable cause) {
    EntitySchema<?, ?> schema = draft.schema();
    String problem =
        stored.isEmpty() || schema.claimOn(stored) != Claim.FOREIGN
            ? "an item with that key exists. Use another key, or read the item and save() it."
            : "that key holds an item whose "
                + schema.roles().discriminator()
                + " is not that of "
                + schema.typeName()
                + ". Give the kinds key templates that cannot meet.";
    return new ItemExistsException(draft.table(), problem, readable(draft, stored), cause);
  }

  static @Nullable Object readable(Draft<?> draft, Map<String, AttributeValue> stored) {
    EntitySchema<?, ?> schema = draft.schema();
    try {
      return stored.isEmpty() || !schema.roles().owns(stored) ? null : schema.entityOf(stored);
    } catch (CodecException unreadable) {
      return null;
    }
  }

  /** Top-level names only, since a map's key is a value. */
  private static List<String> pathsOf(Node condition) {
    return Nodes.pathsOf(condition).stream().map(path -> path.root().name()).distinct().toList();
  }
}
