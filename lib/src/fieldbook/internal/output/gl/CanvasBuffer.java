package fieldbook.internal.output.gl;

import java.nio.IntBuffer;
import java.util.function.Consumer;
import processing.opengl.PGL;

/** One of a window's framebuffers, with eight bits for each colour. */
final class CanvasBuffer {
  private final PGL pgl;
  private final boolean withDepth;
  private int colorBuffer;
  private int depthBuffer;

  int framebuffer;

  /** It has none if it is multisampled. */
  int texture;

  int width;
  int height;

  CanvasBuffer(PGL pgl, boolean withDepth) {
    this.pgl = pgl;
    this.withDepth = withDepth;
  }

  private static int generate(Consumer<IntBuffer> generator) {
    IntBuffer id = IntBuffer.allocate(1);
    generator.accept(id);
    return id.get(0);
  }

  /**
   * Gives it a size. If that is new, it returns true and is left bound, with nothing of use in it.
   */
  boolean resize(int wide, int high, int samples) {
    if (wide == width && high == height) {
      return false;
    }
    if (framebuffer == 0) {
      framebuffer = generate(id -> pgl.genFramebuffers(1, id));
      colorBuffer = generate(id -> pgl.genRenderbuffers(1, id));
      depthBuffer = generate(id -> pgl.genRenderbuffers(1, id));
      texture = samples > 1 ? 0 : generate(id -> pgl.genTextures(1, id));
    }
    width = wide;
    height = high;
    pgl.bindFramebuffer(PGL.FRAMEBUFFER, framebuffer);
    if (samples > 1) {
      attach(colorBuffer, PGL.RGBA8, samples, PGL.COLOR_ATTACHMENT0);
    } else {
      attachTexture();
    }
    if (withDepth) {
      attach(
          depthBuffer, PGL.DEPTH24_STENCIL8, samples, PGL.DEPTH_ATTACHMENT, PGL.STENCIL_ATTACHMENT);
    }
    return true;
  }

  private void attach(int buffer, int format, int samples, int... attachments) {
    pgl.bindRenderbuffer(PGL.RENDERBUFFER, buffer);
    pgl.renderbufferStorageMultisample(
        PGL.RENDERBUFFER, samples > 1 ? samples : 0, format, width, height);
    for (int attachment : attachments) {
      pgl.framebufferRenderbuffer(PGL.FRAMEBUFFER, attachment, PGL.RENDERBUFFER, buffer);
    }
  }

  /**
   * The bytes are asked for in the screen's order, BGRA. Mesa's software renderer has much quicker
   * ways to copy and stretch such a texture.
   */
  private void attachTexture() {
    pgl.bindTexture(PGL.TEXTURE_2D, texture);
    pgl.texImage2D(
        PGL.TEXTURE_2D, 0, PGL.RGBA, width, height, 0, Gpu.BGRA, PGL.UNSIGNED_BYTE, null);
    pgl.texParameteri(PGL.TEXTURE_2D, PGL.TEXTURE_WRAP_S, PGL.CLAMP_TO_EDGE);
    pgl.texParameteri(PGL.TEXTURE_2D, PGL.TEXTURE_WRAP_T, PGL.CLAMP_TO_EDGE);
    filter(PGL.NEAREST);
    pgl.framebufferTexture2D(PGL.FRAMEBUFFER, PGL.COLOR_ATTACHMENT0, PGL.TEXTURE_2D, texture, 0);
  }

  /** Sets how its texture is read between pixels. */
  void filter(int filter) {
    pgl.bindTexture(PGL.TEXTURE_2D, texture);
    pgl.texParameteri(PGL.TEXTURE_2D, PGL.TEXTURE_MIN_FILTER, filter);
    pgl.texParameteri(PGL.TEXTURE_2D, PGL.TEXTURE_MAG_FILTER, filter);
    pgl.bindTexture(PGL.TEXTURE_2D, 0);
  }
}
