/** The effects that the stage hands out. Each is added as a user's is. */
@NullMarked
package fieldbook.stage.props;

import org.jspecify.annotations.NullMarked;
