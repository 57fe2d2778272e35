/** What moves a parameter: formulas, sound, OSC and MIDI. */
@NullMarked
package fieldbook.internal.scene.drive;

import org.jspecify.annotations.NullMarked;
