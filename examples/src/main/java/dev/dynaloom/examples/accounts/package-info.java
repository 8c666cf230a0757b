/** Keeps e-mail addresses unique, whatever their letter case. */
@NullMarked
package dev.dynaloom.examples.accounts;

import org.jspecify.annotations.NullMarked;
