package dev.dynaloom.it.lock;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import java.time.Instant;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Most of its defaults differ from one run, day or machine to the next. */
@Table
final class Preferences {
  @PartitionKey String id = UUID.randomUUID().toString();
  String theme = "dark";
  int pageSize = 25;
  List<String> topics = List.of("c", "a", "d", "b");
  List<String> history = new ArrayList<>();
  String token = UUID.randomUUID().toString();
  boolean sampled = ThreadLocalRandom.current().nextBoolean();
  long seen = Instant.now().getEpochSecond();
  int year = Year.now(ZoneOffset.UTC).getValue();
  Instant since = Instant.now();
  ZoneId zone = ZoneId.systemDefault();
  Locale locale = Locale.getDefault();
}
