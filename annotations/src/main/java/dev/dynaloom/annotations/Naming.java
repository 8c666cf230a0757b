package dev.dynaloom.annotations;

/**
 * A spelling of attribute names. A word begins at a capital after a small letter or a digit, and at
 * the last capital before a small letter: {@code homeURLPath2} is home, URL, Path2.
 */
public enum Naming {
  /** As the member is named. */
  AS_DECLARED,
  /** {@code home_url_path2}. */
  SNAKE_CASE,
  /** {@code HOME_URL_PATH2}. */
  UPPER_SNAKE_CASE,
  /** {@code home-url-path2}. */
  KEBAB_CASE,
  /** {@code HomeURLPath2}: only the first letter changes. */
  PASCAL_CASE
}
