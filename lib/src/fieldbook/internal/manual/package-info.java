/** The reference: read from the Javadoc and the examples, written as pages, and looked up. */
@NullMarked
package fieldbook.internal.manual;

import org.jspecify.annotations.NullMarked;
