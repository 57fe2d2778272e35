/** Answers one question about compiled code: what can it touch? */
@NullMarked
package fieldbook.internal.engine.bytecode;

import org.jspecify.annotations.NullMarked;
