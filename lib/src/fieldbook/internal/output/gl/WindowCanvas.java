package fieldbook.internal.output.gl;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;
import processing.opengl.PGL;
import processing.opengl.PGraphics3D;
import processing.opengl.PGraphicsOpenGL;

/**
 * The P3D renderer of Fieldbook's own window. The sketch draws its picture off screen, at a {@link
 * Quality} that may change with each frame. The picture is then copied to the window, and the
 * controls are drawn over that copy, so they are always sharp and never touch the picture.
 */
public final class WindowCanvas extends PGraphics3D {
  private final WindowGl buffers = (WindowGl) pgl;
  private final Presenter presenter = new Presenter(buffers);

  private Predicate<LongSupplier> isNews = checksum -> true;
  private @Nullable BooleanSupplier interruption;
  private boolean interrupted;
  private boolean couldBeSmall;
  private boolean timing;
  private long pixelNanos;
  private int changes;

  /** Whether the sketch has drawn since its picture was last copied for the window. */
  private boolean drawn = true;

  private boolean windowIsComplete;
  private boolean pixelsWereUsed;
  private boolean keepsPrevious;

  public WindowCanvas() {
    buffers.onSwitch = this::followBuffers;
    buffers.onEnlarge = this::stopTiming;
    buffers.hints = this::getHint;
  }

  @Override
  protected PGL createPGL(PGraphicsOpenGL canvas) {
    return new WindowGl(canvas);
  }

  private void followBuffers() {
    if (drawFramebuffer != null) {
      drawFramebuffer.setFBO(buffers.getDrawFramebuffer());
    }
  }

  public boolean isSoftware() {
    return WindowGl.isSoftware(buffers.gl);
  }

  public Quality quality() {
    return buffers.wanted;
  }

  /** Sets the quality from the next background() on. Until then, the picture stays as it is. */
  public void setQuality(Quality quality) {
    buffers.wanted = quality;
  }

  /**
   * Readies it for one of the sketch's frames.
   *
   * @param timed whether to wait for OpenGL, so as to learn {@link #pixelNanos}
   * @param interruption asked between pieces of the stage's drawing whether to give the frame up;
   *     null if it is to be drawn whatever happens
   * @param isNews decides, by the finished picture's checksum if it likes, whether that replaces
   *     the one on show
   */
  public void beginFrame(
      boolean timed, @Nullable BooleanSupplier interruption, Predicate<LongSupplier> isNews) {
    this.interruption = interruption;
    this.isNews = isNews;
    timing = timed;
    pixelNanos = 0;
    couldBeSmall = false;
    interrupted = false;
    drawn = true;
  }

  /** Notes that the picture has been changed outside the sketch's frames. */
  public void changed() {
    drawn = true;
    interrupted = false;
    changes++;
  }

  /** How often that has happened. */
  public int changes() {
    return changes;
  }

  boolean isInterruptible() {
    return interruption != null;
  }

  /** Waits for what has been drawn so far, and returns whether to leave the rest of the frame. */
  boolean shouldGiveUp() {
    if (interruption != null && !interrupted) {
      pgl.finish();
      interrupted = interruption.getAsBoolean();
    }
    return interruption != null && interrupted;
  }

  /** Whether the last frame was given up, so that the window still shows the one before. */
  public boolean wasInterrupted() {
    return interrupted;
  }

  /** How long the last frame waited for its pixels, in the buffer that it began in. */
  public long pixelNanos() {
    return pixelNanos;
  }

  private void stopTiming() {
    if (timing) {
      timing = false;
      long start = System.nanoTime();
      pgl.finish();
      pixelNanos += System.nanoTime() - start;
    }
  }

  void countPixelTime(long nanos) {
    pixelNanos += timing ? nanos : 0;
  }

  /** Called just before the stage draws a mesh, a swarm or a shader. */
  public void noteStageDrawing() {
    flush();
    couldBeSmall |= !buffers.processingHasDrawn;
  }

  /**
   * Whether the last frame had any of those before Processing itself drew, and needed real pixels.
   */
  public boolean couldBeSmall() {
    return couldBeSmall;
  }

  /** Whether the last frame called background(). */
  public boolean wasCleared() {
    return buffers.wasCleared();
  }

  /** The size of what is being drawn into, in pixels. */
  int bufferWidth() {
    return buffers.isSmall() ? buffers.pictureWidth() : pixelWidth;
  }

  int bufferHeight() {
    return buffers.isSmall() ? buffers.pictureHeight() : pixelHeight;
  }

  /** Whether what is drawn now goes into a draft, where small errors do not matter. */
  boolean isDrafting() {
    return buffers.wanted.isDraft() && !buffers.isOnWindow();
  }

  /** Gives the rest of this frame the window's real pixels. */
  public void enlarge() {
    buffers.enlarge();
  }

  /** Whether the picture is smaller or rougher than the sketch has asked for. */
  public boolean isLessThanExact() {
    return buffers.wanted.scale() < 1 || !buffers.isExact();
  }

  /** Has this frame drawn in full and to its end, since it is to be saved. */
  public void demandFullQuality() {
    buffers.wanted = Quality.FULL;
    interruption = null;
  }

  /** Whether each picture is kept for the next frame's shaders, which know it as ppixels. */
  public void keepPreviousFrames(boolean keep) {
    keepsPrevious = keep;
  }

  /** Puts the picture in the window. What is drawn from now on lies over it. */
  public void showPicture() {
    if (buffers.isOnWindow()) {
      return;
    }
    flush();
    stopTiming();
    if (drawn && !buffers.wasCleared() && !buffers.wanted.isDraft()) {
      buffers.makeExact(); // Later frames will build on this one.
    }
    boolean missing = !presenter.hasPicture(pixelWidth, pixelHeight);
    if ((drawn && !interrupted) || missing) {
      CanvasBuffer picture = buffers.resolved();
      boolean news = isNews.test(() -> buffers.checksum(picture));
      // Or the call that copies it would count as the sketch's drawing.
      buffers.drawOnWindow(true);
      if (news || missing) {
        presenter.take(picture, pixelWidth, pixelHeight);
      }
      if (keepsPrevious) {
        buffers.keepAsPrevious();
      }
    }
    drawn = false;
    interruption = null;
    isNews = checksum -> true;
    presenter.showPicture();
    drawOnWindow();
  }

  /** The same with all that lay over the picture in the window's last frame. */
  public void showLastFrame() {
    if (!drawn && presenter.hasWhole(pixelWidth, pixelHeight)) {
      presenter.showWhole();
      drawOnWindow();
    } else {
      showPicture();
    }
  }

  private void drawOnWindow() {
    buffers.drawOnWindow(true);
    restoreGL();
    windowIsComplete = true;
  }

  /** Sends what is drawn next into the picture again. */
  public void returnToPicture() {
    if (buffers.isOnWindow()) {
      flush();
      buffers.drawOnWindow(false);
      restoreGL();
    }
  }

  /** Ends one of the window's frames, which must leave none of the window undrawn. */
  public void finishWindow() {
    if (!windowIsComplete) {
      showPicture();
    }
    presenter.keepWhole(pixelWidth, pixelHeight);
    windowIsComplete = false;
    buffers.drawOnWindow(false);
    restoreGL();
  }

  /** Whether a sketch or its library has worked on the pixels since the last call. */
  public boolean takePixelsWereUsed() {
    boolean used = pixelsWereUsed;
    pixelsWereUsed = false;
    return used;
  }

  private void usePixels() {
    pixelsWereUsed = true;
    buffers.enlarge();
  }

  @Override
  public void loadPixels() {
    usePixels();
    super.loadPixels();
  }

  @Override
  protected void drawPixels(int x, int y, int wide, int high) {
    usePixels();
    super.drawPixels(x, y, wide, high);
  }

  @Override
  public void loadTexture() {
    usePixels();
    super.loadTexture();
  }

  @Override
  public void copy(
      PImage from, int x, int y, int wide, int high, int toX, int toY, int toWide, int toHigh) {
    usePixels();
    super.copy(from, x, y, wide, high, toX, toY, toWide, toHigh);
  }

  @Override
  public boolean save(String file) {
    usePixels();
    return super.save(file);
  }
}
