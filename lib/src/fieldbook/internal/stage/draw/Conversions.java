package fieldbook.internal.stage.draw;

import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.internal.output.gl.Projection;
import fieldbook.mesh.Mesh;
import java.util.Arrays;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PImage;
import processing.core.PShape;

/** Between the library's meshes and pictures, and Processing's shapes and images. */
public final class Conversions {
  private Conversions() {}

  public static PImage image(PApplet applet, Picture picture) {
    PImage image = applet.createImage(picture.width(), picture.height(), PConstants.RGB);
    Arrays.setAll(image.pixels, i -> picture.pixels()[i] | 0xff000000);
    image.updatePixels();
    return image;
  }

  /** Clear parts turn white, as a photo's do. */
  public static Picture picture(PImage image) {
    image.loadPixels();
    Picture picture = new Picture(image.pixelWidth, image.pixelHeight);
    Arrays.setAll(
        picture.pixels(),
        i -> {
          int pixel = image.pixels[i];
          return switch (image.format) {
            case PConstants.ARGB -> Colors.mix(0xffffff, pixel, (pixel >>> 24) / 255f);
            case PConstants.ALPHA -> 0xff000000 | (pixel & 255) * 0x010101;
            default -> pixel | 0xff000000;
          };
        });
    return picture;
  }

  /** Processing's y runs down, so the shape is flipped to stand as the mesh does. */
  public static PShape shape(PApplet applet, Mesh mesh) {
    if (!applet.sketchRenderer().equals(PConstants.P3D)) {
      throw new IllegalStateException("this needs a 3D window: use size(width, height, P3D)");
    }
    PShape shape = applet.createShape();
    Picture texture = mesh.texture;
    shape.beginShape(PConstants.TRIANGLES);
    shape.noStroke();
    if (texture != null) {
      shape.textureMode(PConstants.NORMAL);
      shape.texture(image(applet, texture));
    }
    for (int corner = 0; corner < 3 * mesh.triangleCount(); corner++) {
      int i = mesh.corners[corner];
      if (mesh.colored) {
        shape.fill(mesh.colors[i] | 0xff000000);
      }
      shape.normal(mesh.nx[i], -mesh.ny[i], mesh.nz[i]);
      float x = Projection.UNIT * mesh.x[i];
      float y = -Projection.UNIT * mesh.y[i];
      float z = Projection.UNIT * mesh.z[i];
      if (texture != null) {
        shape.vertex(x, y, z, mesh.u[i], mesh.v[i]);
      } else {
        shape.vertex(x, y, z);
      }
    }
    shape.endShape();
    return shape;
  }
}
