package dev.dynaloom.it.forms;

import static dev.dynaloom.it.forms.RelicFields.RELIC;
import static dev.dynaloom.it.forms.Spellings.IDS;
import static dev.dynaloom.it.forms.Spellings.NUMBERS;
import static dev.dynaloom.it.forms.Spellings.TEXTS;
import static dev.dynaloom.it.forms.Spellings.TIMES;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.expression.SetField;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.query.Dice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Updates that suit an entity, each with the value that plain Java gives its property. */
final class RelicEdits {
  private RelicEdits() {}

  record Edit(String property, Update<Relic> update, Object expected) {}

  /** One for each property that has any. */
  static List<Edit> of(Relic relic, Dice dice) {
    int amount = dice.pick(NUMBERS);
    String text = dice.pick(TEXTS);
    UUID id = dice.pick(IDS);
    List<Edit> edits = new ArrayList<>();
    edits.add(
        dice.flip()
            ? new Edit("count", RELIC.count().add(amount), relic.count() + amount)
            : new Edit("count", RELIC.count().copyFrom(RELIC.quota()), relic.quota()));
    edits.add(
        dice.flip()
            ? new Edit("quota", RELIC.quota().add(amount), relic.quota() + amount)
            : new Edit("quota", RELIC.quota().copyFrom(RELIC.count()), relic.count()));
    edits.add(
        new Edit(
            "total", RELIC.total().add(amount), requireNonNullElse(relic.total(), 0L) + amount));
    edits.add(ofSet("tags", RELIC.tags(), relic.tags(), text, dice));
    edits.add(ofSet("sizes", RELIC.sizes(), relic.sizes(), amount, dice));
    edits.add(ofSet("friends", RELIC.friends(), relic.friends(), id, dice));
    edits.add(ofSet("visits", RELIC.visits(), relic.visits(), dice.pick(TIMES), dice));
    List<String> lines = new ArrayList<>(requireNonNullElse(relic.lines(), List.of()));
    lines.add(text);
    edits.add(new Edit("lines", RELIC.lines().append(text), lines));
    List<Integer> scores = new ArrayList<>(requireNonNullElse(relic.scores(), List.of()));
    scores.add(0, amount);
    edits.add(new Edit("scores", RELIC.scores().prepend(amount), scores));
    if (relic.months() != null) {
      Map<Integer, Integer> months = new HashMap<>(relic.months());
      months.merge(7, amount, Integer::sum);
      edits.add(new Edit("months", RELIC.months().at(7).add(amount), months));
    }
    if (relic.roles() != null) {
      Map<UUID, String> roles = new HashMap<>(relic.roles());
      String role = dice.maybe(text);
      roles.compute(id, (same, was) -> role);
      edits.add(new Edit("roles", RELIC.roles().at(id).setOrRemove(role), roles));
    }
    if (relic.room() != null) {
      Relic.Room room = new Relic.Room(relic.room().floor() + amount, relic.room().wing());
      edits.add(new Edit("room", RELIC.room().floor().add(amount), room));
    }
    return edits;
  }

  private static <V> Edit ofSet(
      String property, SetField<Relic, Set<V>, V> field, Set<V> before, V member, Dice dice) {
    Set<V> after = new HashSet<>(before);
    boolean adds = dice.flip();
    after.remove(member);
    if (adds) {
      after.add(member);
    }
    return new Edit(property, adds ? field.add(member) : field.delete(member), after);
  }
}
