/**
 * The rules that need the model alone: within an entity, and between those that share a table. A
 * draft is a piece of the model with the sites that messages point at. Checks only add findings,
 * and give nothing back to the reader.
 */
@NullMarked
package dev.dynaloom.processor.validate;

import org.jspecify.annotations.NullMarked;
