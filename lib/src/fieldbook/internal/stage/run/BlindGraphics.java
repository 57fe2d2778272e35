package fieldbook.internal.stage.run;

import com.twelvemonkeys.imageio.metadata.Entry;
import java.util.AbstractMap;
import java.util.Set;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PShape;
import processing.opengl.PShader;

/** A renderer that draws nothing, so that any sketch can run with no display. */
public final class BlindGraphics extends PGraphics {
  /** Processing warns, once, of each thing that a renderer lacks. This one lacks everything. */
  public static void silenceWarnings() {
    warnings =
        new AbstractMap<>() {
          @Override
          public boolean containsKey(Object message) {
            return true;
          }

          @Override
          public Set<Entry<String, Object>> entrySet() {
            return Set.of();
          }
        };
  }

  @Override
  public void beginDraw() {
    checkSettings();
  }

  @Override
  public void loadPixels() {
    if (pixels == null) {
      pixels = new int[width * height];
    }
  }

  @Override
  public int get(int x, int y) {
    return 0;
  }

  @Override
  public void set(int x, int y, int color) {}

  @Override
  protected void backgroundImpl() {}

  // Wording a warning for each of these would be most of what a frame allocates.
  @Override
  public void pushMatrix() {}

  @Override
  public void popMatrix() {}

  @Override
  public void translate(float x, float y) {}

  @Override
  public void rotateX(float angle) {}

  @Override
  public void scale(float factor) {}

  @Override
  protected void imageImpl(
      PImage image, float x1, float y1, float x2, float y2, int u1, int v1, int u2, int v2) {}

  @Override
  protected void textCharImpl(char c, float x, float y) {}

  @Override
  public void camera(
      float x,
      float y,
      float z,
      float atX,
      float atY,
      float atZ,
      float upX,
      float upY,
      float upZ) {}

  @Override
  public void shape(PShape shape) {}

  @Override
  public PShader loadShader(String fragment) {
    return new PShader();
  }

  @Override
  public PShader loadShader(String fragment, String vertex) {
    return new PShader();
  }
}
