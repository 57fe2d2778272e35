package fieldbook.internal.stage.run;

import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.controls.panel.PictureLabel;
import fieldbook.internal.output.gl.Passes;
import fieldbook.internal.output.gl.Quality;
import fieldbook.internal.output.gl.ShaderFiles;
import fieldbook.internal.output.gl.WindowCanvas;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import processing.opengl.PGraphicsOpenGL;

/**
 * What belongs to the canvas and not to the sketch: shaders, buffers, overlay cards and the panel's
 * layout. These are slow to make, so they outlive a reload.
 */
public final class WindowResources {
  private final Supplier<RunOptions> options;
  private final ShaderFiles shaderFiles;
  private final Layout layout = new Layout();

  /** For a window that no host runs, as in the Processing IDE. Only its light can be lowered. */
  private final QualityGovernor lightGovernor = new QualityGovernor();

  private long lastFrame;
  private Pace pace = Pace.MOVING;
  private @Nullable Passes passes;
  private @Nullable Cards cards;
  private boolean clearBackground;
  private boolean shutterOpen;
  private boolean pictureHidden;
  private boolean presenting;
  private float pictureZoom = 1;
  private @Nullable Consumer<PictureLabel> labelCollector;

  WindowResources(Supplier<RunOptions> options) {
    this.options = options;
    shaderFiles = new ShaderFiles(() -> options.get().shaderFolders());
  }

  public ShaderFiles shaderFiles() {
    return shaderFiles;
  }

  public Layout layout() {
    return layout;
  }

  public Pace pace() {
    return pace;
  }

  public void setPace(Pace pace) {
    this.pace = pace;
  }

  /** The quality that a window can afford for the frame that is about to be drawn. */
  public Quality nextQuality(PGraphics g, boolean software) {
    if (g instanceof WindowCanvas canvas) {
      return canvas.quality();
    }
    List<Quality> ladder = QualityGovernor.ladder(software, false, 0);
    if (!ladder.equals(lightGovernor.ladder())) {
      lightGovernor.setLadder(ladder, Quality.FULL);
    }
    long now = System.nanoTime();
    lightGovernor.frameTook(now - lastFrame, 0, QualityGovernor.USUAL_BUDGET);
    lastFrame = now;
    return lightGovernor.quality();
  }

  /** The ways to draw on an OpenGL canvas; null for any other. */
  public @Nullable Passes passes(PGraphics g) {
    if (!(g instanceof PGraphicsOpenGL gl)) {
      return null;
    }
    if (passes == null || !passes.gpu().drawsOn(g)) {
      RunOptions run = options.get();
      passes = Passes.on(gl, shaderFiles, run.workers(), run.projector());
    }
    return passes;
  }

  public Cards cards(PGraphics g) {
    if (cards == null || !cards.drawsOn(g)) {
      Passes gl = passes(g);
      cards = new Cards(g, gl == null ? null : gl.screen(), options.get().projector());
    }
    return cards;
  }

  /** Has a JAVA2D window show a sketch's canvas, which in a lesson is not the window's own. */
  public void showCanvas(PGraphics picture, PGraphics window) {
    cards = new Cards(window, picture, null, options.get().projector());
  }

  /**
   * Whether the window presents a lesson. No card covers the picture then, a 2D sketch keeps its
   * own size, and a pause stops draw() too.
   */
  public boolean isPresenting() {
    return presenting;
  }

  public void setPresenting(boolean presenting) {
    this.presenting = presenting;
    pictureZoom = 1;
  }

  /** The window's pixels along one of the picture's, in the last frame. */
  public float pictureZoom() {
    return pictureZoom;
  }

  public void setPictureZoom(float pictureZoom) {
    this.pictureZoom = pictureZoom;
  }

  /** What gets the stage's labels in place of the picture, as a web page does. */
  public Optional<Consumer<PictureLabel>> labelCollector() {
    return Optional.ofNullable(labelCollector);
  }

  public void setLabelCollector(Consumer<PictureLabel> labelCollector) {
    this.labelCollector = labelCollector;
  }

  /** Whether the background is left clear, as --alpha asks. */
  public boolean hasClearBackground() {
    return clearBackground;
  }

  public void setClearBackground(boolean clearBackground) {
    this.clearBackground = clearBackground;
  }

  /** Whether something else fills the picture's place, so that the sketch's draw() is left out. */
  public boolean isPictureHidden() {
    return pictureHidden;
  }

  public void setPictureHidden(boolean pictureHidden) {
    this.pictureHidden = pictureHidden;
  }

  /** Whether frames are being drawn between steps, for motion blur. */
  public boolean isShutterOpen() {
    return shutterOpen;
  }

  public void setShutterOpen(boolean shutterOpen) {
    this.shutterOpen = shutterOpen;
  }
}
