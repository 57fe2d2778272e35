/** What all the rest builds on: threads, limits, words and errors. */
@NullMarked
package fieldbook.internal.engine.base;

import org.jspecify.annotations.NullMarked;
