package fieldbook.internal.output.gl;

/**
 * How one frame is lit.
 *
 * @param full whether it gets the studio's light, or the plain one that costs less
 * @param smoothed whether meshes' edges are multisampled, which can halve software OpenGL's rate
 * @param floor the floor's height: NaN for none, and infinity for just under the first mesh
 */
public record LightSettings(
    boolean full,
    boolean smoothed,
    float shadows,
    float occlusion,
    float bloom,
    float exposure,
    int environment,
    float floor,
    boolean clearBackground) {
  public static final LightSettings PLAIN =
      new LightSettings(false, true, 0, 0, 0, 1, 0, Float.NaN, false);
}
