package fieldbook.internal.host.carry;

import fieldbook.internal.engine.base.ObjectFields;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PMatrix;
import processing.core.PShape;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PShapeOpenGL;

/** The contents of Processing's images, canvases and shapes. */
final class ImageCopier {
  private ImageCopier() {}

  /** An OpenGL canvas can be read only while its window is open, so this is a copy. */
  static int[] read(PImage image) {
    if (!(image instanceof PGraphics canvas)) {
      return image.pixels == null ? new int[0] : image.pixels;
    } else if (!canvas.isGL() && canvas.image == null) {
      return new int[0];
    }
    canvas.loadPixels();
    return canvas.pixels.clone();
  }

  static void write(int[] pixels, PImage image) {
    if (pixels.length != image.pixelWidth * image.pixelHeight) {
      return;
    }
    if (image instanceof PGraphics canvas) {
      canvas.beginDraw();
    }
    image.loadPixels();
    System.arraycopy(pixels, 0, image.pixels, 0, pixels.length);
    image.updatePixels();
    if (image instanceof PGraphics canvas) {
      canvas.endDraw();
    }
  }

  /** An OpenGL canvas cannot be made where there is no OpenGL. */
  static boolean canMake(PImage like, PApplet sketch) {
    return !(like instanceof PGraphics canvas) || !canvas.isGL() || sketch.g.isGL();
  }

  /** An empty one like it, for another sketch. */
  static PImage empty(PImage like, PApplet sketch) {
    if (!(like instanceof PGraphics canvas)) {
      PImage image = new PImage(like.width, like.height, like.format, like.pixelDensity);
      image.parent = sketch;
      return image;
    }
    String renderer =
        !canvas.isGL() ? PConstants.JAVA2D : canvas.is3D() ? PConstants.P3D : PConstants.P2D;
    return sketch.createGraphics(like.width, like.height, renderer);
  }

  /** Gives an image the size and format of another, which resize() or mask() may have changed. */
  static void reshape(PImage image, PImage like) {
    if (image.width == like.width && image.height == like.height) {
      image.format = like.format;
    } else if (image instanceof PGraphics canvas) {
      canvas.setSize(like.width, like.height);
    } else {
      image.init(like.width, like.height, like.format, like.pixelDensity);
    }
  }

  /** Gives a canvas the fill, stroke, font and modes of another. */
  static void copyStyle(PImage from, PImage to) {
    if (from instanceof PGraphics old && to instanceof PGraphics canvas) {
      canvas.beginDraw();
      canvas.style(old.getStyle());
      canvas.endDraw();
    }
  }

  static boolean canAdopt(PGraphics from, PGraphics to) {
    return to.isGL() || !from.isGL();
  }

  /** A shape that the sketch's canvas can draw: the same one, unless that is another window's. */
  static PShape adopt(PShape shape, PGraphics from, PGraphics to) {
    return from != to && to instanceof PGraphicsOpenGL gl
        ? PShapeOpenGL.createShape(gl, shape)
        : shape;
  }

  /** Sums up a shape's numbers, its matrix, its vertices and its children. */
  static int digest(@Nullable Object part) {
    if (part instanceof Object[] parts) {
      return Arrays.stream(parts)
          .mapToInt(ImageCopier::digest)
          .reduce(1, (sum, next) -> 31 * sum + next);
    } else if (!(part instanceof PShape
        || part instanceof PMatrix
        || (part != null && part.getClass().getSimpleName().equals("InGeometry")))) {
      boolean plain =
          part != null
              && (part instanceof Number || part instanceof Boolean || part.getClass().isArray());
      return plain ? Arrays.deepHashCode(new Object[] {part}) : 0;
    }
    int sum = 0;
    for (java.lang.reflect.Field field : ObjectFields.of(part.getClass())) {
      if (!PShape.class.isAssignableFrom(field.getType())) {
        sum = 31 * sum + digest(ObjectFields.get(field, part));
      }
    }
    return sum;
  }
}
