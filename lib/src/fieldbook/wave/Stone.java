package fieldbook.wave;

/** A stone that dropped at (x, y) on the sheet, at this time on the clock. */
public record Stone(float x, float y, double time) {}
