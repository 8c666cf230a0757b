package dev.dynaloom.it.manual.electrodb;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Table;

/** The entities of {@code tracker.cjs}. */
@Table("Tracker")
@Discriminator(attribute = "__edb_e__")
sealed interface Tracked permits User, Task, Comment {}
