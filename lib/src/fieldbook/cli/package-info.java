/** The commands and the gallery. The command line is the contract; these classes are internal. */
@NullMarked
package fieldbook.cli;

import org.jspecify.annotations.NullMarked;
