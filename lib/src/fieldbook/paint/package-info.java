/** Ways to turn a 2D field, or some lights, into a picture. */
@NullMarked
package fieldbook.paint;

import org.jspecify.annotations.NullMarked;
