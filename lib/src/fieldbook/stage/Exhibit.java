package fieldbook.stage;

import fieldbook.base.Failure;
import fieldbook.base.Picture;
import fieldbook.field.Balls;
import fieldbook.io.Photos;
import fieldbook.mesh.Mesh;
import fieldbook.param.Param;
import fieldbook.param.Setting;
import fieldbook.param.Switch;
import fieldbook.particles.Pool;
import fieldbook.particles.Sprite;
import fieldbook.particles.Styling;
import fieldbook.particles.Swarm;
import fieldbook.stage.gl.Passes;
import fieldbook.stage.gl.Problem;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Ink;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PVector;

/** Draws a sketch's results on its canvas, and remembers them for export. */
final class Exhibit {
  private final Act act;
  private @Nullable Styling styling;
  private @Nullable BufferedImage view;
  private int[] viewed = new int[0];
  private @Nullable PImage texture;
  private int labels;
  @Nullable Mesh mesh;
  String caption = "";

  Exhibit(Act act) {
    this.act = act;
  }

  void begin() {
    mesh = null;
    caption = "";
    labels = 0;
  }

  /** Reports a broken shader: over the picture in a window, and as a failure otherwise. */
  void end() {
    Passes passes = act.backstage().passes(act.applet.g);
    Problem problem = passes == null ? null : passes.gpu().takeProblem().orElse(null);
    if (problem != null && !act.backstage().isWindow()) {
      throw new Failure(problem.toString());
    }
    act.backstage().notices.problem("shader", problem);
  }

  private boolean isBlind() {
    return act.backstage().venue.mode() == Venue.Mode.BLIND;
  }

  private Passes passes() {
    Passes passes = act.backstage().passes(act.applet.g);
    if (passes == null || !act.is3D()) {
      throw new IllegalStateException("this needs a 3D window: use size(width, height, P3D)");
    }
    return passes;
  }

  void backdrop(int color) {
    if (!isBlind()) {
      act.applet.background(color | 0xff000000);
      passes().screen().backdrop(color);
    }
  }

  void picture(Picture picture) {
    if (isBlind()) {
      return;
    }
    PGraphics g = act.applet.g;
    boolean fresh =
        view == null || viewed != picture.pixels() || view.getWidth() != picture.width();
    if (fresh) {
      view = Photos.view(picture);
      viewed = picture.pixels();
      texture = null;
    }
    if (g.image instanceof BufferedImage canvas && !g.isGL()) {
      int[] pixels = ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
      if (canvas.getWidth() == picture.width() && canvas.getHeight() == picture.height()) {
        System.arraycopy(viewed, 0, pixels, 0, pixels.length);
      } else {
        Graphics2D stretch = canvas.createGraphics();
        stretch.setRenderingHint(
            RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        stretch.drawImage(view, 0, 0, canvas.getWidth(), canvas.getHeight(), null);
        stretch.dispose();
      }
      return;
    }
    if (texture == null) {
      texture = new PImage(picture.width(), picture.height(), viewed, false, act.applet);
    }
    texture.updatePixels();
    g.image(texture, 0, 0, g.width, g.height);
  }

  void mesh(Mesh shown, Material material, boolean ownColors) {
    mesh = mesh == null ? shown : mesh;
    if (!isBlind()) {
      boolean colored = shown.colored;
      shown.colored &= ownColors;
      passes().meshes().draw(shown, material.name());
      shown.colored = colored;
    }
  }

  void swarm(Swarm swarm, Sprite look, float size) {
    if (styling == null) {
      styling = act.compute(new Styling(act.backstage().workers));
    }
    Pool pool = swarm.pool();
    styling.style(pool, look);
    if (!isBlind()) {
      passes().sprites().draw(pool, styling.sizes, styling.colors, styling.form, size);
    }
  }

  void label(String text, PVector at) {
    if (!isBlind() && at.z > 0) {
      Cards cards = act.backstage().cards(act.applet.g);
      float width = Ink.width(text, Ink.BOLD) + 10;
      cards.clear(
          "label " + labels++,
          at.x / cards.scale() - width / 2,
          at.y / cards.scale() - 10,
          width,
          20,
          ink -> ink.tag(text, width / 2, 10, Ink.TEXT));
    }
  }

  void shader(String file, Balls balls) {
    if (isBlind()) {
      return;
    }
    Map<String, Float> uniforms = new HashMap<>();
    for (Setting<?> setting : act.settings.all()) {
      // The shader has "balls" as an array already.
      if (setting instanceof Param param && !param.name().equals("balls")) {
        uniforms.put(param.name().replace('-', '_'), param.get());
      } else if (setting instanceof Switch onOff) {
        uniforms.put(onOff.name().replace('-', '_'), onOff.get() ? 1f : 0f);
      }
    }
    passes().screen().shader(file, uniforms, balls);
  }
}
