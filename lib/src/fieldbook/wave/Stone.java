package fieldbook.wave;

/**
 * A stone that has fallen into the water.
 *
 * @param x where it fell
 * @param y where it fell
 * @param time when it fell, in seconds of the clock
 */
public record Stone(float x, float y, double time) {}
