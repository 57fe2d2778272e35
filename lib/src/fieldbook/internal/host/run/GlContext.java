package fieldbook.internal.host.run;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GLAutoDrawable;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLDrawableFactory;
import com.jogamp.opengl.GLProfile;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PSurface;
import processing.opengl.PGL;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PJOGL;
import processing.opengl.PSurfaceJOGL;

/**
 * OpenGL with no window. Processing draws into a framebuffer of its own, so that can be any size,
 * whatever the screen's. On Linux an X server is still needed.
 */
public final class GlContext {
  /** There is no way to OpenGL from here. */
  public static final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unavailable(String reason, @Nullable Throwable cause) {
      super(reason, cause);
    }

    public String withCure() {
      return "this sketch needs OpenGL, and "
          + getMessage()
          + (Display.isX11()
              ? ". Install Xvfb and Mesa: sudo apt install xvfb xauth libgl1-mesa-dri libglx-mesa0 libgl1 libegl1"
              : ". Update the graphics driver");
    }
  }

  private final GLAutoDrawable drawable;

  /** Makes a context, current on this thread. */
  public GlContext() {
    drawable =
        starting(
            null,
            () -> {
              GLProfile profile = chooseProfile();
              GLAutoDrawable made =
                  GLDrawableFactory.getFactory(profile)
                      .createOffscreenAutoDrawable(null, capabilities(profile), null, 16, 16);
              made.display();
              made.getContext().makeCurrent();
              return made;
            });
  }

  /** Throws {@link Unavailable} if a window would find no OpenGL. */
  static void require() {
    starting(null, GLProfile::getGL2ES2);
  }

  /** The same, while another thread goes on and may have things to say. */
  static void requireBeside(Thread heard) {
    starting(heard, GLProfile::getGL2ES2);
  }

  /** JOGL answers a missing driver with pages of traces, which are held back. */
  private static synchronized <T> T starting(@Nullable Thread heard, Supplier<T> start) {
    if (!Display.isNamed()) {
      throw new Unavailable("there is no display", null);
    }
    PrintStream err = System.err;
    // Whoever takes hold of the stream meanwhile must be heard afterwards.
    AtomicBoolean open = new AtomicBoolean(System.getenv("FIELDBOOK_DEBUG") != null);
    System.setErr(
        new PrintStream(
            new OutputStream() {
              @Override
              public void write(int character) {
                if (open.get() || Thread.currentThread().equals(heard)) {
                  err.write(character);
                }
              }
            },
            true,
            StandardCharsets.UTF_8));
    try {
      return start.get();
    } catch (RuntimeException | LinkageError e) {
      throw new Unavailable("OpenGL does not start on this display", e);
    } finally {
      open.set(true);
      System.setErr(err);
    }
  }

  private static GLCapabilities capabilities(GLProfile profile) {
    GLCapabilities capabilities = new GLCapabilities(profile);
    capabilities.setAlphaBits(PGL.REQUESTED_ALPHA_BITS);
    capabilities.setDepthBits(PGL.REQUESTED_DEPTH_BITS);
    capabilities.setStencilBits(PGL.REQUESTED_STENCIL_BITS);
    capabilities.setOnscreen(false);
    capabilities.setDoubleBuffered(false);
    return capabilities;
  }

  /** Chooses as a Processing window would, and leaves the choice where its renderer looks. */
  private static GLProfile chooseProfile() {
    PSurfaceJOGL.profile = GLProfile.getGL2ES2();
    return PSurfaceJOGL.profile;
  }

  void destroy() {
    drawable.getContext().release();
    drawable.destroy();
  }

  public String describe() {
    return drawable.getGL().glGetString(GL.GL_VERSION)
        + " on "
        + drawable.getGL().glGetString(GL.GL_RENDERER);
  }

  /** Ties a renderer to this context, and returns the surface that stands in for its window. */
  PSurface adopt(PGraphicsOpenGL g) {
    PJOGL pgl = (PJOGL) g.pgl;
    // Processing sizes its own framebuffer's samples by these.
    GLCapabilities smoothed = capabilities(drawable.getGLProfile());
    smoothed.setSampleBuffers(true);
    smoothed.setNumSamples(PGL.smoothToSamples(g.smooth));
    pgl.setCaps(smoothed);
    pgl.getGL(drawable);
    pgl.init(drawable);
    pgl.enableFBOLayer();
    return new Windowless(g);
  }

  /** Processing insists on this class of surface. These are the calls that need its window. */
  private static final class Windowless extends PSurfaceJOGL {
    Windowless(PGraphics g) {
      super(g);
    }

    @Override
    public float getPixelScale() {
      return graphics.pixelDensity;
    }

    @Override
    public void setTitle(String title) {}

    @Override
    public void setVisible(boolean visible) {}

    @Override
    public void setResizable(boolean resizable) {}

    @Override
    public void setAlwaysOnTop(boolean always) {}

    @Override
    public void setLocation(int x, int y) {}

    @Override
    public void setSize(int width, int height) {}

    @Override
    public void setCursor(PImage image, int x, int y) {}

    @Override
    public void showCursor() {}

    @Override
    public void hideCursor() {}
  }
}
