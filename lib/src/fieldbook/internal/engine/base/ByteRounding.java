package fieldbook.internal.engine.base;

/** Rounds a float by adding to it, which vectorises where a cast does not. */
public final class ByteRounding {
  /** Added to a float, this leaves the nearest whole number in its lowest bits. */
  public static final float ROUNDER = 0x1p23f;

  /** The bits of {@link #ROUNDER}. */
  public static final int ROUNDED_ZERO = 0x4b000000;

  private ByteRounding() {}
}
