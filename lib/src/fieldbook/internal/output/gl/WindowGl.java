package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GLCapabilities;
import fieldbook.base.Colors;
import java.nio.ByteBuffer;
import java.util.function.IntPredicate;
import java.util.zip.CRC32C;
import processing.core.PConstants;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PJOGL;

/**
 * Processing's way to OpenGL, with the sketch's picture in one of three framebuffers: a
 * multisampled one, a sharp one of the same size, or a small one. The picture stays there from
 * frame to frame, and a {@link Presenter} copies it to the window.
 *
 * <p>A frame can change to a cheaper buffer only when it calls background(), since nothing is lost
 * then. The small buffer is only for Fieldbook's own passes, which do not come through this class.
 * As soon as Processing draws anything, the picture is enlarged into the sharp buffer. So a
 * sketch's text, lines and images always get real pixels.
 */
final class WindowGl extends PJOGL {
  private final CanvasBuffer multisampled = new CanvasBuffer(this, true);
  private final CanvasBuffer sharp = new CanvasBuffer(this, true);
  private final CanvasBuffer small = new CanvasBuffer(this, true);

  /** The last frame, for a shader that reads ppixels. */
  private final CanvasBuffer previous = new CanvasBuffer(this, false);

  private CanvasBuffer holder = sharp;
  private ByteBuffer readBack = ByteBuffer.allocate(0);

  /** Whether drawing goes to the window itself, over the picture. */
  private boolean onWindow;

  private boolean windowDepthIsStale;

  /** Whether Processing itself has drawn since the last background(). */
  boolean processingHasDrawn;

  /** What the next background() changes to. */
  Quality wanted = Quality.FULL;

  /** Hears that drawing goes to another framebuffer. */
  Runnable onSwitch = () -> {};

  /** Called just before the small picture is enlarged. */
  Runnable onEnlarge = () -> {};

  /** Which of the canvas's hints are on. */
  IntPredicate hints = hint -> false;

  WindowGl(PGraphicsOpenGL canvas) {
    super(canvas);
  }

  /** Whether the processor does the drawing, with no graphics card. */
  static boolean isSoftware(GL gl) {
    return gl.glGetString(GL.GL_RENDERER)
        .matches("(?is).*(llvmpipe|softpipe|swiftshader|software|basic render).*");
  }

  /** The window itself needs no samples, and on software they would cost 10 ms in each frame. */
  @Override
  public void setCaps(GLCapabilities capabilities) {
    int samples = capabilities.getNumSamples();
    capabilities.setSampleBuffers(false);
    super.setCaps(capabilities);
    reqNumSamples = samples;
  }

  int pictureWidth() {
    return holder.width;
  }

  int pictureHeight() {
    return holder.height;
  }

  boolean isOnWindow() {
    return onWindow;
  }

  boolean isSmall() {
    return holder == small && !onWindow;
  }

  /** Whether the picture is in the buffer that the sketch has asked for. */
  boolean isExact() {
    return holder == bufferFor(Quality.FULL);
  }

  boolean wasCleared() {
    return clearColor;
  }

  private CanvasBuffer bufferFor(Quality quality) {
    return quality.scale() < 1
        ? small
        : quality.smoothed() && numSamples > 1 ? multisampled : sharp;
  }

  @Override
  protected void beginRender() {
    super.beginRender();
    if (fboWidth != graphics.pixelWidth || fboHeight != graphics.pixelHeight) {
      fboWidth = graphics.pixelWidth;
      fboHeight = graphics.pixelHeight;
      numSamples = hasFboMultisampleSupport() ? Math.min(reqNumSamples, maxSamples()) : 1;
      sharp.resize(fboWidth, fboHeight, 1);
      previous.resize(fboWidth, fboHeight, 1);
      backTex = 0;
      frontTex = 1;
      glColorTex.put(backTex, sharp.texture).put(frontTex, previous.texture);
      int color = graphics.backgroundColor;
      clearBackground(Colors.red(color), Colors.green(color), Colors.blue(color), 1, true, true);
      clearColor = false;
    }
    bind();
  }

  /** The picture is copied to the window once for each of the window's frames, and not here. */
  @Override
  protected void endRender(int windowColor) {}

  @Override
  protected void clearBackground(
      float red, float green, float blue, float alpha, boolean depth, boolean stencil) {
    if (fboWidth > 0 && !onWindow && !gl.glIsEnabled(GL.GL_SCISSOR_TEST)) {
      processingHasDrawn = false;
      CanvasBuffer before = holder;
      holder = sized(bufferFor(wanted));
      bind();
      if (holder != before && !depth) {
        clearDepthNow();
      }
    }
    super.clearBackground(red, green, blue, alpha, depth, stencil);
  }

  private CanvasBuffer sized(CanvasBuffer buffer) {
    float scale = buffer == small ? wanted.scale() : 1;
    int wide = Math.max(1, Math.round(scale * fboWidth));
    int high = Math.max(1, Math.round(scale * fboHeight));
    if (buffer.resize(wide, high, buffer == multisampled ? numSamples : 1) && buffer == small) {
      small.filter(LINEAR);
    }
    return buffer;
  }

  private void clearDepthNow() {
    depthMask(true);
    clearDepth(1);
    clear(DEPTH_BUFFER_BIT);
    depthMask(!hints.test(PConstants.DISABLE_DEPTH_MASK));
  }

  private void bind() {
    bindFramebufferImpl(FRAMEBUFFER, getDrawFramebuffer());
    viewport(0, 0, graphics.width, graphics.height);
    onSwitch.run();
  }

  /** Sends what is drawn next to the window, or back to the picture. */
  void drawOnWindow(boolean window) {
    onWindow = window;
    windowDepthIsStale = window;
    bind();
  }

  /** Moves a small picture, with its depths, into the sharp buffer. */
  void enlarge() {
    if (isSmall()) {
      onEnlarge.run();
      blit(small, sharp, COLOR_BUFFER_BIT, LINEAR);
      blit(small, sharp, DEPTH_BUFFER_BIT, NEAREST);
      holder = sharp;
      bind();
    }
  }

  /** Moves the picture into the buffer that the sketch has asked for. */
  void makeExact() {
    enlarge();
    if (!isExact()) {
      holder = sized(multisampled);
      blit(sharp, multisampled, COLOR_BUFFER_BIT, NEAREST);
      bind();
      clearDepthNow();
    }
  }

  private void blit(CanvasBuffer from, CanvasBuffer to, int mask, int filter) {
    boolean clipping = gl.glIsEnabled(GL.GL_SCISSOR_TEST);
    disable(SCISSOR_TEST);
    bindFramebufferImpl(READ_FRAMEBUFFER, from.framebuffer);
    bindFramebufferImpl(DRAW_FRAMEBUFFER, to.framebuffer);
    blitFramebuffer(0, 0, from.width, from.height, 0, 0, to.width, to.height, mask, filter);
    if (clipping) {
      enable(SCISSOR_TEST);
    }
  }

  /** The picture, in a buffer that has a texture. */
  CanvasBuffer resolved() {
    syncBackTexture();
    return holder == small ? small : sharp;
  }

  /** Keeps a resolved picture for the next frame's shaders. */
  void keepAsPrevious() {
    blit(sharp, previous, COLOR_BUFFER_BIT, NEAREST);
  }

  /** A checksum of a resolved picture. */
  long checksum(CanvasBuffer picture) {
    int bytes = 4 * picture.width * picture.height;
    readBack = readBack.capacity() < bytes ? ByteBuffer.allocateDirect(bytes) : readBack;
    bindFramebufferImpl(READ_FRAMEBUFFER, picture.framebuffer);
    gl.glReadPixels(
        0, 0, picture.width, picture.height, Gpu.BGRA, GL.GL_UNSIGNED_BYTE, readBack.clear());
    CRC32C sum = new CRC32C();
    sum.update(readBack.limit(bytes));
    return sum.getValue();
  }

  /** Called whenever Processing itself is about to draw. */
  private void beforeDrawing() {
    processingHasDrawn |= !onWindow;
    if ((isSmall() || windowDepthIsStale) && boundFramebuffer() == getDrawFramebuffer()) {
      enlarge();
      if (windowDepthIsStale) {
        windowDepthIsStale = false;
        clearDepthNow();
      }
    }
  }

  /** Processing also draws to copy one texture into another. */
  private int boundFramebuffer() {
    int[] bound = new int[1];
    gl.glGetIntegerv(GL.GL_FRAMEBUFFER_BINDING, bound, 0);
    return bound[0];
  }

  @Override
  public void drawElementsImpl(int mode, int count, int type, int offset) {
    beforeDrawing();
    super.drawElementsImpl(mode, count, type, offset);
  }

  @Override
  public void drawArraysImpl(int mode, int first, int count) {
    beforeDrawing();
    super.drawArraysImpl(mode, first, count);
  }

  @Override
  public void viewport(int x, int y, int width, int height) {
    if (isSmall()) {
      gl.glViewport(
          x * small.width / graphics.width,
          y * small.height / graphics.height,
          width * small.width / graphics.width,
          height * small.height / graphics.height);
    } else {
      super.viewport(x, y, width, height);
    }
  }

  /** A clip is given in real pixels. */
  @Override
  public void scissor(int x, int y, int width, int height) {
    enlarge();
    super.scissor(x, y, width, height);
  }

  @Override
  protected boolean isFBOBacked() {
    return !onWindow;
  }

  @Override
  protected boolean isMultisampled() {
    return holder == multisampled && !onWindow;
  }

  @Override
  public void enableFBOLayer() {}

  @Override
  protected void syncBackTexture() {
    if (isMultisampled()) {
      boolean withDepth = hints.test(PConstants.ENABLE_BUFFER_READING);
      int depths = withDepth ? DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT : 0;
      blit(multisampled, sharp, COLOR_BUFFER_BIT | depths, NEAREST);
    }
  }

  @Override
  protected int getDrawFramebuffer() {
    return onWindow ? 0 : holder.framebuffer;
  }

  @Override
  protected int getReadFramebuffer() {
    return sharp.framebuffer;
  }

  @Override
  protected int getDefaultDrawBuffer() {
    return getDrawFramebuffer() == 0 ? BACK : COLOR_ATTACHMENT0;
  }

  @Override
  protected int getDefaultReadBuffer() {
    return getDefaultDrawBuffer();
  }
}
