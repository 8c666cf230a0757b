package dev.dynaloom.internal.plan;

import dev.dynaloom.spi.schema.UniqueRule;

/** A claim that a write takes for its item, or else releases. */
public record ClaimChange(UniqueRule rule, String claim, boolean takes) {}
