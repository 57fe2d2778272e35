package fieldbook.internal.output.gl;

import processing.core.PMatrix3D;
import processing.core.PVector;
import processing.opengl.PGraphicsOpenGL;

/**
 * Takes the library's space, the right-handed cube from -1 to 1 with y up, to the window and back.
 * Processing's space is left-handed with y down, so the way in flips y.
 */
public final class Projection {
  /** Processing's units in one of the library's. */
  public static final float UNIT = 200;

  /**
   * From the library's space to the eye's, where x is right, y is up and z is toward the viewer.
   */
  final PMatrix3D view = new PMatrix3D();

  final PMatrix3D eyeToClip = new PMatrix3D();
  private final PMatrix3D both = new PMatrix3D();
  private final PMatrix3D modelview = new PMatrix3D();
  private int width = 1;
  private int height = 1;

  /** Takes the camera and the transforms that are in force now. */
  public Projection of(PGraphicsOpenGL g) {
    modelview.set(g.modelview);
    view.reset();
    view.scale(1 / UNIT, -1 / UNIT, 1 / UNIT);
    view.apply(g.modelview);
    view.scale(UNIT, -UNIT, UNIT);
    eyeToClip.set(g.projection);
    eyeToClip.scale(UNIT, -UNIT, UNIT);
    both.set(eyeToClip);
    both.apply(view);
    width = g.width;
    height = g.height;
    return this;
  }

  /** Puts the transforms that it took back in force. */
  public void restore(PGraphicsOpenGL g) {
    g.setMatrix(modelview);
  }

  /** A point's place in the window. Its z is how far it is in front of the eye. */
  public PVector toWindow(float x, float y, float z) {
    float w = both.multW(x, y, z, 1);
    return new PVector(
        (1 + both.multX(x, y, z, 1) / w) * width / 2,
        (1 - both.multY(x, y, z, 1) / w) * height / 2,
        -view.multZ(x, y, z, 1));
  }

  /** The point that shows at a place in the window, so far in front of the eye. */
  public PVector toSpace(float windowX, float windowY, float depth) {
    float right = (2 * windowX / width - 1) * -eyeToClip.m32 / eyeToClip.m00;
    float up = (1 - 2 * windowY / height) * -eyeToClip.m32 / eyeToClip.m11;
    return fromEye().mult(new PVector(right * depth, up * depth, -depth), null);
  }

  /** How many pixels one unit spans, so far in front of the eye. */
  public float pixelsPerUnit(float depth) {
    return eyeToClip.m11 / -eyeToClip.m32 * height / 2 / depth;
  }

  /** From the library's space to OpenGL's clip space. */
  PMatrix3D toClip() {
    return both;
  }

  PMatrix3D fromEye() {
    PMatrix3D inverse = view.get();
    inverse.invert();
    return inverse;
  }
}
