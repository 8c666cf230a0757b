package dev.dynaloom.internal.admin;

import dev.dynaloom.internal.plan.Flaw;
import dev.dynaloom.table.Finding.Kind;
import java.util.regex.Pattern;

/** What a finding says of each cause. */
record Advice(Kind kind, String problem, String remedy) {
  /** Other text in a discriminator's attribute may be personal data. */
  private static final Pattern TYPE_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_$]{0,63}");

  private static final String ADD_KIND =
      " add their class to the sealed family with @Table, or name it with AuditOptions.besides().";
  private static final String OTHER_FORM =
      "Declare the stored form with @StoredAs or @DatePattern if other code expects it. Else"
          + " rewrite() stores the declared one.";
  private static final String SET_EXPIRY =
      " Set it to epoch seconds, or to null, with rewrite(function), or with update() if the"
          + " items cannot be read.";

  static Kind kindOf(Flaw.Cause cause) {
    return switch (cause) {
      case UNREADABLE -> Kind.UNREADABLE;
      case RENAMED, OTHER_TAG, OTHER_KEY, DOUBTFUL_KIND -> Kind.UNKNOWN_KIND;
      case NO_KEY, MISSPELLED_KEY, MOVED_KEY -> Kind.UNREACHABLE_KEY;
      case UNWRITABLE, MISSING_VERSION -> Kind.UNWRITABLE;
      case DUPLICATE -> Kind.DUPLICATE_VALUE;
      case UNCLAIMED, NO_CLAIMS_TABLE -> Kind.UNCLAIMED_VALUE;
      case MISSING_KEY, DEFAULTED_KEY -> Kind.MISSING_INDEX_KEY;
      case STALE_KEY, OTHER_TEMPLATE -> Kind.STALE_INDEX_KEY;
      case ONLY_COPY -> Kind.PART_ONLY_IN_KEY;
      case STALE_DERIVED -> Kind.STALE_DERIVED_VALUE;
      case MISSING_TAG -> Kind.MISSING_DISCRIMINATOR;
      case EXPIRY_IN_FINER_UNIT, EXPIRY_LONG_AGO, EXPIRY_NO_NUMBER -> Kind.NEVER_EXPIRES;
      case UNMAPPED, DROPPED, DROPPED_MEMBERS, ALTERED, ROUNDED -> Kind.ERASED_BY_PUT;
      case UNKNOWN_VALUE -> Kind.UNKNOWN_VALUE;
      case OTHER_TYPE, OTHER_SPELLING -> Kind.OTHER_FORM;
    };
  }

  static Advice on(Flaw flaw) {
    String detail = flaw.detail();
    return switch (flaw.cause()) {
      case UNREADABLE, DOUBTFUL_KIND -> ofFailure(flaw, "A read throws", "");
      case RENAMED -> onRenamed(flaw);
      case OTHER_TAG ->
          of(
              flaw,
              "No entity has the stored discriminator, so reads pass over the items.",
              "The examples have its value. If a class was renamed, give it that value with"
                  + " @Discriminator(\"...\"). If the items are of another kind,"
                  + ADD_KIND);
      case OTHER_KEY ->
          of(
              flaw,
              "The table's key begins as no entity's does, so reads pass over the items.",
              "Compare its text and letter case with the templates. If the items are of another"
                  + " kind,"
                  + ADD_KIND);
      case NO_KEY ->
          of(
              flaw,
              "The table has no key attribute of this name.",
              "Give the key the name that drift() shows.");
      case MISSPELLED_KEY ->
          ofFailure(
              flaw,
              "A get misses the items, and a query or a scan throws",
              " Or copy each item to the key that its values give, and delete the old one.");
      case MOVED_KEY ->
          of(
              flaw,
              "The entity that is read has another table key than its item, so a get by its key"
                  + " misses, and a save makes a second item.",
              "Have the class keep the key's values as they are stored. Or copy each item to the"
                  + " key that its entity has, unless a save has made one there, and delete the old"
                  + " one.");
      case UNWRITABLE -> ofFailure(flaw, "A write of the entity that was read throws", "");
      case MISSING_VERSION ->
          of(
              flaw,
              "The items have no version, or that of a new entity, so save() and put() refuse"
                  + " them.",
              "Run rewrite(), which gives each its first. So do update() and modify().");
      case DUPLICATE ->
          of(
              flaw,
              "Another item holds the same unique value, and a look-up gives that one.",
              "Change or delete one of the two, then run backfill().");
      case UNCLAIMED ->
          of(
              flaw,
              "The unique value has no claim, so a look-up misses it, and a write can repeat it.",
              "Run backfill(), which also reports the duplicates among these items.");
      case NO_CLAIMS_TABLE ->
          of(
              flaw,
              "The claims table is missing, so nothing shows that the values are unique.",
              "Create it with migrate() or an export, then run backfill().");
      case MISSING_KEY ->
          of(
              flaw,
              "The index key is missing, so queries of its index miss the items.",
              "Run backfill().");
      case DEFAULTED_KEY ->
          of(
              flaw,
              "The entity has a default for this index key, and the items lack it, so queries of"
                  + " its index miss them.",
              "rewrite() stores the default. For a sparse index, let the property be null.");
      case STALE_KEY ->
          of(
              flaw,
              "The index key is not what the attributes give, so queries of its index miss the"
                  + " items, or give them out of order.",
              "Run backfill() once every writer maintains the key. The attributes win, unless"
                  + " withKeyRepair() says KEY_WINS.");
      case OTHER_TEMPLATE ->
          of(
              flaw,
              "The index key is not of the template " + detail + ", so queries miss the items.",
              "Run backfill() once every writer has that template, or change the template to match"
                  + " what is stored.");
      case ONLY_COPY ->
          of(
              flaw,
              "The index key " + firstSentenceOf(detail),
              "If it is their only copy, mark them @KeyOnly, or run backfill() with"
                  + " withKeyRepair(KEY_WINS). If it is stale, run it with ATTRIBUTES_WIN.");
      case STALE_DERIVED ->
          of(
              flaw,
              "The attribute is missing, or is not what the entity derives.",
              "Run rewrite().");
      case MISSING_TAG ->
          of(
              flaw,
              "The discriminator is missing, so only the key tells the kind.",
              "Run backfill().");
      case EXPIRY_IN_FINER_UNIT ->
          of(
              flaw,
              "The expiry time is in milliseconds or a finer unit, so the items never expire.",
              "Correct the code that writes it." + SET_EXPIRY);
      case EXPIRY_LONG_AGO ->
          of(
              flaw,
              "The expiry time is more than five years back, so DynamoDB ignores it.",
              "It may stand for never." + SET_EXPIRY);
      case EXPIRY_NO_NUMBER ->
          of(
              flaw,
              "The expiry time is no number, so DynamoDB ignores it.",
              "Correct the code that writes it. Set it to epoch seconds, or remove it, with"
                  + " update().");
      case UNMAPPED ->
          of(
              flaw,
              "No property has this name, so put() would erase it.",
              "Add a property, or give a renamed one this name with @Attribute. save(), modify()"
                  + " and rewrite() keep it; put() the entities to drop it.");
      case DROPPED ->
          of(
              flaw,
              "The class or its converter makes nothing of the stored value, so put() and save()"
                  + " would erase it. So would rewrite(), if it is the class that drops it.",
              "Have it keep the value, or put() the entities to drop it.");
      case DROPPED_MEMBERS ->
          of(
              flaw,
              "The converter leaves out members of the stored value, so put() and save() would"
                  + " erase them.",
              "Have it keep them, or put() the entities to drop them.");
      case ALTERED ->
          of(
              flaw,
              "The class holds another value than the stored one, so put(), save() and rewrite()"
                  + " would replace it.",
              "Have the class keep the value, or run rewrite() to store what it makes of it.");
      case ROUNDED ->
          of(
              flaw,
              "The stored number has digits that the property does not write, so put() would round"
                  + " it.",
              "Give the property a type that holds them, such as BigDecimal, or put() the entities"
                  + " to round it.");
      case UNKNOWN_VALUE ->
          of(
              flaw,
              "Only the @UnknownValue stands for what is stored.",
              "Add the constant or the sealed member that the examples have, or give the entities a"
                  + " known one with rewrite(function).");
      case OTHER_TYPE -> of(flaw, "The value is stored " + detail + ".", OTHER_FORM);
      case OTHER_SPELLING ->
          of(
              flaw,
              "The value, or a map's key, is spelled otherwise than it would be written.",
              OTHER_FORM + " With a @Converter, check first that it drops nothing.");
    };
  }

  /** For the findings of a kind that there was no room to tell apart. */
  static Advice onRest(Kind kind, int listed) {
    return new Advice(
        kind,
        "There are more such findings than the " + listed + " that are listed.",
        "Resolve those, and audit again. If an object's names are data, make it a Map.");
  }

  private static Advice onRenamed(Flaw flaw) {
    boolean isName = TYPE_NAME.matcher(flaw.detail()).matches();
    return of(
        flaw,
        "No entity has the stored discriminator, so reads pass over the items, though "
            + flaw.entity()
            + " could read them.",
        "If that class was renamed, give it @Discriminator(\""
            + (isName ? flaw.detail() + "\")" : "...\") with the value that the examples have")
            + ". If the items are of another kind,"
            + ADD_KIND);
  }

  /** A failure's first sentence is its problem. It may have the path for its subject. */
  private static Advice ofFailure(Flaw flaw, String effect, String otherRemedy) {
    String text = flaw.detail();
    String cause = firstSentenceOf(text);
    String remedy = text.substring(cause.length()).strip();
    return of(
        flaw,
        effect + (Character.isLowerCase(cause.charAt(0)) ? ": it " : ". ") + cause,
        (remedy.isEmpty() ? "Correct the items." : remedy) + otherRemedy);
  }

  private static String firstSentenceOf(String text) {
    int end = text.indexOf(". ");
    return end < 0 ? text : text.substring(0, end + 1);
  }

  private static Advice of(Flaw flaw, String problem, String remedy) {
    return new Advice(kindOf(flaw.cause()), problem, remedy);
  }
}
