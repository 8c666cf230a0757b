package dev.dynaloom.annotations;

/** The names and forms in which an entity is stored. */
public enum Format {
  /** Times as fixed-width text, enums by {@code name()}, and nothing for an absent value. */
  DYNALOOM,

  /** Exactly what the AWS SDK's Enhanced Client writes, so that both can share a table. */
  ENHANCED,
  /**
   * What SDK 1's {@code DynamoDBMapper} writes with its default configuration, so that both can
   * share a table. Its annotations are honoured.
   */
  MAPPER
}
