/** What every other package shares: threads, counters, colours, limits and refusals. */
@NullMarked
package fieldbook.base;

import org.jspecify.annotations.NullMarked;
