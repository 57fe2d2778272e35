package fieldbook.stage;

import fieldbook.internal.stage.run.Lighting;

/**
 * The light that meshes and particles are shown in. Get it from {@code stage.studio()}.
 *
 * <p>Each method sets the starting value of a parameter in the panel's group "light", so call it in
 * {@code setup()}. Each returns the studio, so you can chain them.
 */
public final class Studio {
  private final Lighting lighting;

  Studio(Lighting lighting) {
    this.lighting = lighting;
  }

  /** Puts a floor under the first mesh, for its shadow to fall on. */
  public Studio floor() {
    return floor(Float.POSITIVE_INFINITY);
  }

  /**
   * Puts the floor at a fixed height, which suits things that move.
   *
   * @param height usually -0.9; the cube's bottom is at -1
   */
  public Studio floor(float height) {
    lighting.floorAt(height);
    return this;
  }

  /**
   * Sets how dark the shadows are.
   *
   * @param strength from 0 for none to 1
   */
  public Studio shadows(float strength) {
    lighting.initially("shadows", strength);
    return this;
  }

  /**
   * Sets how much darker creases and hollows are.
   *
   * @param strength 0 for no darkening; the default is 1
   */
  public Studio occlusion(float strength) {
    lighting.initially("occlusion", strength);
    return this;
  }

  /**
   * Sets how much bright things glow.
   *
   * @param strength 0 for no glow; the default is 0.4, and particles look good at 5
   */
  public Studio bloom(float strength) {
    lighting.initially("bloom", strength);
    return this;
  }

  /**
   * Makes the light on meshes brighter or dimmer.
   *
   * @param factor 1 is the default, and 2 is twice as much light
   */
  public Studio exposure(float factor) {
    lighting.initially("exposure", factor);
    return this;
  }

  /**
   * Chooses the surroundings that shiny things mirror.
   *
   * @param name "studio", "sunset" or "daylight"
   */
  public Studio environment(String name) {
    lighting.environment(name);
    return this;
  }

  /** Gives a painter's 2D pictures a light background, in place of the dark one. */
  public Studio paper() {
    lighting.onPaper();
    return this;
  }
}
