package dev.dynaloom.spi.enhanced;

import java.util.Map;
import java.util.Objects;

/**
 * What the Enhanced Client is using a schema for. It does not say, and asks the same for a get as
 * for a delete, so this is read from the stack. That is slow: ask only when the answer matters.
 */
enum Caller {
  PUT,
  UPDATE,
  DELETE,
  /** A read that gives null for an absent item. */
  GET,
  /** A read of a list, from which a schema can leave nothing out. */
  LIST,
  /** A plain conversion, as of a stream's image or of a document within another item. */
  NONE;

  /** Without its start, which shading changes. */
  private static final String PACKAGE = ".enhanced.dynamodb.";

  private static final Map<String, Caller> BY_CLASS =
      Map.of(
          "PutItemOperation", PUT,
          "UpdateItemOperation", UPDATE,
          "DeleteItemOperation", DELETE,
          "GetItemOperation", GET,
          "DefaultDocument", GET,
          "QueryOperation", LIST,
          "ScanOperation", LIST,
          "BatchGetResultPage", LIST,
          "DocumentAttributeConverter", NONE);

  static Caller find() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getClassName)
                    .filter(name -> name.contains(PACKAGE))
                    .map(name -> BY_CLASS.get(name.substring(name.lastIndexOf('.') + 1)))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(NONE));
  }

  boolean stores() {
    return this == PUT || this == UPDATE;
  }
}
