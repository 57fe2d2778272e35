/** What moves a parameter: formulas, sound, OSC and MIDI. */
@NullMarked
package fieldbook.drive;

import org.jspecify.annotations.NullMarked;
