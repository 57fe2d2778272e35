package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;

/** A texture of floats to draw into. Use it between {@link Gpu#begin} and {@link Gpu#end}. */
final class RenderTarget {
  private final Gpu gpu;
  private final int format;
  private final boolean withDepth;

  /** The texture, the framebuffer and the depth buffer. */
  private final int[] ids = new int[3];

  int width;
  int height;

  RenderTarget(Gpu gpu, int format, boolean withDepth) {
    this.gpu = gpu;
    this.format = format;
    this.withDepth = withDepth;
  }

  /** Sends what is drawn next here. After a change of size it holds nothing of use. */
  void drawInto(int wide, int high) {
    GL2ES2 gl = gpu.gl();
    if (wide != width || high != height) {
      allocate(gl, wide, high);
    }
    gl.glBindFramebuffer(GL.GL_FRAMEBUFFER, ids[1]);
    gl.glViewport(0, 0, width, height);
    gl.glDisable(GL.GL_SCISSOR_TEST);
    gl.glDepthMask(true);
  }

  void clear(float red) {
    gpu.gl().glClearColor(red, 0, 0, 0);
    gpu.gl().glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT);
  }

  private void allocate(GL2ES2 gl, int wide, int high) {
    if (width == 0) {
      gl.glGenTextures(1, ids, 0);
      gl.glGenFramebuffers(1, ids, 1);
      gl.glGenRenderbuffers(1, ids, 2);
    }
    width = wide;
    height = high;
    gl.glActiveTexture(GL.GL_TEXTURE0 + Gpu.SPARE_UNIT);
    gl.glBindTexture(GL.GL_TEXTURE_2D, ids[0]);
    gl.glTexImage2D(GL.GL_TEXTURE_2D, 0, format, width, height, 0, GL.GL_RGBA, GL.GL_FLOAT, null);
    gpu.sampling(
        GL.GL_TEXTURE_2D,
        format == GL2ES2.GL_RG32F ? Gpu.Filter.NEAREST : Gpu.Filter.LINEAR,
        GL.GL_CLAMP_TO_EDGE);
    gl.glBindTexture(GL.GL_TEXTURE_2D, 0);
    gl.glBindFramebuffer(GL.GL_FRAMEBUFFER, ids[1]);
    gl.glFramebufferTexture2D(
        GL.GL_FRAMEBUFFER, GL.GL_COLOR_ATTACHMENT0, GL.GL_TEXTURE_2D, ids[0], 0);
    if (withDepth) {
      gl.glBindRenderbuffer(GL.GL_RENDERBUFFER, ids[2]);
      gl.glRenderbufferStorage(GL.GL_RENDERBUFFER, GL.GL_DEPTH_COMPONENT24, width, height);
      gl.glFramebufferRenderbuffer(
          GL.GL_FRAMEBUFFER, GL.GL_DEPTH_ATTACHMENT, GL.GL_RENDERBUFFER, ids[2]);
    }
  }

  /** Lets a sampler read it; or white, if nothing has been drawn here yet. */
  void readAs(String sampler, int unit) {
    gpu.unit(sampler, unit);
    if (width == 0) {
      gpu.white();
    } else {
      gpu.gl().glBindTexture(GL.GL_TEXTURE_2D, ids[0]);
    }
  }
}
