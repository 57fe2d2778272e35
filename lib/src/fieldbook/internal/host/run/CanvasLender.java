package fieldbook.internal.host.run;

import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.host.load.LoadedSketch;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PStyle;
import processing.opengl.PGraphicsOpenGL;

/** Hands a window's canvas to one load after another, and clears up what each has left on it. */
final class CanvasLender {
  private final PApplet window;
  private @Nullable PGraphics apart;
  private PStyle defaultStyle = new PStyle();

  CanvasLender(PApplet window) {
    this.window = window;
  }

  /** Takes the canvas back to how a new sketch would find it. */
  void reset() {
    PGraphics g = window.g;
    unwind();
    g.beginDraw();
    if (g instanceof PGraphicsOpenGL gl) {
      gl.resetShader();
      gl.resetShader(PConstants.LINES);
      gl.resetShader(PConstants.POINTS);
      gl.textureMode(PConstants.IMAGE);
      gl.hint(PConstants.ENABLE_DEPTH_MASK);
      if (gl.is3D()) {
        gl.hint(PConstants.ENABLE_DEPTH_TEST);
        gl.hint(PConstants.DISABLE_DEPTH_SORT);
        gl.camera();
        gl.perspective();
        gl.sphereDetail(30);
      }
    }
    g.noClip();
    g.style(defaultStyle);
    g.textFont = null;
    g.textSize = 12;
    g.background(204);
    g.endDraw();
    window.frameCount++;
  }

  /**
   * The canvas for a load to draw on. In a lesson a 2D sketch gets one of the size that it asks
   * for, whatever the window's. What it draws in pixels then looks the same on every screen.
   */
  PGraphics canvasFor(LoadedSketch loaded, boolean inLesson) {
    PGraphics g = window.g;
    apart = null;
    if (!inLesson || g.isGL() || !loaded.code.makesStage()) {
      return g;
    }
    PGraphics own = new PGraphicsJava2D();
    own.setParent(loaded.applet());
    own.setPrimary(true);
    own.setSize(loaded.ownSize().width(), loaded.ownSize().height());
    apart = own;
    return own;
  }

  /** Notes the canvas's style before any sketch has touched it. */
  void noteDefaults() {
    PGraphics g = window.g;
    g.beginDraw();
    defaultStyle = g.getStyle();
    g.endDraw();
    window.frameCount++;
  }

  /** Ends a frame that an exception has left open. The stacks tell their depth only by throwing. */
  void unwind() {
    PGraphics g = window.g;
    // An offscreen canvas that is left open would take all that is drawn from then on.
    if (g.isGL()
        && Reflect.get(PGraphicsOpenGL.class, g, "currentPG") instanceof PGraphicsOpenGL open
        && open != g) {
      open.endDraw();
    }
    PGraphics canvas = apart != null ? apart : g;
    for (Runnable pop : List.<Runnable>of(canvas::popStyle, canvas::popMatrix)) {
      try {
        for (int depth = 0; depth < 10_000; depth++) {
          pop.run();
        }
      } catch (RuntimeException empty) {
        // That was the last.
      }
    }
    if (g instanceof PGraphicsOpenGL) {
      g.endDraw();
    }
  }
}
