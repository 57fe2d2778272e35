/** A sketch's mistakes in plain words, with a fix where there is a sure one. */
@NullMarked
package fieldbook.internal.host.mistakes;

import org.jspecify.annotations.NullMarked;
