package fieldbook.stage;

import fieldbook.internal.stage.run.Lighting;

/**
 * The light that meshes and particles are shown in. Each call sets the default of one of the
 * parameters in the panel's group "light", so make them in setup() or before.
 */
public final class Studio {
  private final Lighting lighting;

  Studio(Lighting lighting) {
    this.lighting = lighting;
  }

  /** Stands the first mesh on a floor, which takes the shadows. */
  public Studio floor() {
    return floor(Float.POSITIVE_INFINITY);
  }

  /** The same for things that move: the floor stays at this height in the cube. */
  public Studio floor(float height) {
    lighting.floorAt(height);
    return this;
  }

  /** From 0, none, to 1. */
  public Studio shadows(float strength) {
    lighting.initially("shadows", strength);
    return this;
  }

  /** How much creases and hollows are darkened; 1 by default. */
  public Studio occlusion(float strength) {
    lighting.initially("occlusion", strength);
    return this;
  }

  /** How much bright things glow; 0.4 by default. */
  public Studio bloom(float strength) {
    lighting.initially("bloom", strength);
    return this;
  }

  /** Multiplies the light on meshes. */
  public Studio exposure(float factor) {
    lighting.initially("exposure", factor);
    return this;
  }

  /** What shiny things mirror: "studio", "sunset" or "daylight". */
  public Studio environment(String name) {
    lighting.environment(name);
    return this;
  }

  /** Has a painter's looks lie on light paper, not on the night. */
  public Studio paper() {
    lighting.onPaper();
    return this;
  }
}
