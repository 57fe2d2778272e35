package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import com.jogamp.opengl.GL2GL3;
import fieldbook.base.Colors;
import fieldbook.internal.engine.base.GrowingInts;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import processing.core.PMatrix3D;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PJOGL;

/**
 * The programs, buffers and textures of one window. They are made once and refilled, so neither
 * frames nor reloads add any. Draw between {@link #begin} and {@link #end}.
 */
public final class Gpu {
  /** How a texture is read between its pixels. */
  enum Filter {
    NEAREST(GL.GL_NEAREST, GL.GL_NEAREST),
    LINEAR(GL.GL_LINEAR, GL.GL_LINEAR),
    DISTANT(GL.GL_LINEAR_MIPMAP_LINEAR, GL.GL_LINEAR),
    /** The same from only one of its smaller copies, which takes half as many readings. */
    ROUGH(GL.GL_LINEAR_MIPMAP_NEAREST, GL.GL_LINEAR);

    final int shrunk;
    final int enlarged;

    Filter(int shrunk, int enlarged) {
      this.shrunk = shrunk;
      this.enlarged = enlarged;
    }
  }

  /** A texture, and a copy of what it holds, since a picture can be repainted in place. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Sent(int id, int width, int[] pixels) {}

  static final int BGRA = 0x80E1;

  /** A texture unit that no sampler reads. */
  static final int SPARE_UNIT = 7;

  private static final int[] WHITE = {0xffffffff};
  private static final int[] BLEND_STATE = {
    GL.GL_BLEND_SRC_RGB, GL.GL_BLEND_DST_RGB, GL.GL_BLEND_SRC_ALPHA, GL.GL_BLEND_DST_ALPHA
  };

  final PGraphicsOpenGL g;
  final FrameTarget target;
  private final ShaderPrograms programs;
  private final Map<String, Integer> buffers = new HashMap<>();
  private final Map<String, Sent> textures = new HashMap<>();
  private final Set<ShaderProgram> used = new LinkedHashSet<>();
  private final GrowingInts enabled = new GrowingInts();
  private final int[] blend = new int[4];
  private @Nullable ShaderProgram program;
  private int volume;
  private @Nullable Boolean software;

  public Gpu(PGraphicsOpenGL g, ShaderFiles shaderFiles) {
    this.g = g;
    target = new FrameTarget(g);
    programs = new ShaderPrograms(shaderFiles);
  }

  public boolean drawsOn(PGraphics graphics) {
    return g == graphics;
  }

  /** The first mistake in a shader that was used since the last call. */
  public Optional<Problem> takeProblem() {
    Optional<Problem> first =
        used.stream().map(p -> p.problem).filter(Objects::nonNull).findFirst();
    used.clear();
    return first;
  }

  /** Whether the processor does the drawing, with no graphics card. */
  public boolean isSoftware() {
    if (software == null) {
      software = WindowGl.isSoftware(gl());
    }
    return software;
  }

  /** Whether a shader's file holds a word. */
  boolean mentions(String file, String word) {
    return programs.text(file).contains(word);
  }

  /** A number that goes up whenever the file of a shader in use is saved. */
  public long shaderEdits() {
    return programs.edits();
  }

  @Nullable Tile tile() {
    return g instanceof Tile.Holder holder ? holder.tile() : null;
  }

  /** Adds light less and less as a pixel nears white, as on film. */
  void screenBlend() {
    gl().glBlendFuncSeparate(GL.GL_ONE_MINUS_DST_COLOR, GL.GL_ONE, GL.GL_ZERO, GL.GL_ONE);
  }

  GL2ES2 gl() {
    return ((PJOGL) g.pgl).gl.getGL2ES2();
  }

  /**
   * Takes over from Processing. Returns false, with nothing to end, if the shaders never worked or
   * the frame has been given up.
   */
  boolean begin(List<String> shaders, String... defines) {
    ShaderProgram wanted = programs.variant(shaders, defines);
    used.add(wanted);
    return begin(wanted);
  }

  /**
   * The same for a material's fragment shaders, which are to read a {@link SurfacePixels} in place
   * of mesh.vert's results. If the material does not allow that, it returns false and reports no
   * mistake, since it may still work in the usual way.
   */
  boolean beginOnPixels(List<String> material, String... defines) {
    ShaderProgram wanted = programs.onPixels(material, defines);
    boolean begun = begin(wanted);
    if (begun && wanted.problem != null) {
      end();
    }
    return begun && wanted.problem == null;
  }

  /** The same for shaders that are given code, which may be other code at each call. */
  boolean beginWithCode(List<String> shaders, String code) {
    ShaderProgram wanted = programs.withCode(shaders, code);
    used.add(wanted);
    return begin(wanted);
  }

  private boolean begin(ShaderProgram wanted) {
    if (target.isGivenUp()) {
      return false;
    }
    g.beginPGL();
    if (!wanted.use(gl())) {
      g.endPGL();
      return false;
    }
    program = wanted;
    for (int i = 0; i < 4; i++) {
      gl().glGetIntegerv(BLEND_STATE[i], blend, i);
    }
    // Our shaders give colours already multiplied by alpha; an alpha of 0 then adds light.
    gl().glEnable(GL.GL_BLEND);
    gl().glActiveTexture(GL.GL_TEXTURE0);
    gl().glBlendEquation(GL.GL_FUNC_ADD);
    gl().glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA);
    return true;
  }

  void end() {
    GL2ES2 gl = gl();
    for (int i = 0; i < enabled.size; i++) {
      gl.glDisableVertexAttribArray(enabled.items[i]);
    }
    enabled.size = 0;
    gl.glBindBuffer(GL.GL_ARRAY_BUFFER, 0);
    gl.glBindBuffer(GL.GL_ELEMENT_ARRAY_BUFFER, 0);
    gl.glActiveTexture(GL.GL_TEXTURE0);
    gl.glBindTexture(GL.GL_TEXTURE_2D, 0);
    gl.glEnable(GL.GL_BLEND);
    gl.glUseProgram(0);
    gl.glBlendFuncSeparate(blend[0], blend[1], blend[2], blend[3]);
    g.endPGL();
    g.loaded = false;
  }

  int uniform(String name) {
    return Objects.requireNonNull(program).uniform(gl(), name);
  }

  void set(String name, float value) {
    gl().glUniform1f(uniform(name), value);
  }

  void set(String name, float x, float y, float z, float w) {
    gl().glUniform4f(uniform(name), x, y, z, w);
  }

  void setColor(String name, int color) {
    set(name, Colors.red(color), Colors.green(color), Colors.blue(color), 1);
  }

  void set(String name, PMatrix3D matrix) {
    gl().glUniformMatrix4fv(uniform(name), 1, true, matrix.get(null), 0);
  }

  /** Feeds an attribute with one float for each vertex. */
  void floats(String name, float[] values, int count) {
    attribute(name, FloatBuffer.wrap(values), count, 1, GL.GL_FLOAT);
  }

  /** Feeds an attribute with 0xAARRGGBB colours, which the shader reads as .bgra. */
  void colors(String name, int[] values, int count) {
    attribute(name, IntBuffer.wrap(values), count, 4, GL.GL_UNSIGNED_BYTE);
  }

  private void attribute(String name, Buffer data, int count, int parts, int type) {
    int location = Objects.requireNonNull(program).attribute(gl(), name);
    if (location >= 0) {
      upload(GL.GL_ARRAY_BUFFER, name, data, count);
      gl().glEnableVertexAttribArray(location);
      gl().glVertexAttribPointer(location, parts, type, parts == 4, 0, 0);
      enabled.add(location);
    }
  }

  void upload(int target, String name, Buffer data, int count) {
    gl().glBindBuffer(target, buffers.computeIfAbsent(name, key -> generate(true)));
    gl().glBufferData(target, 4L * count, data, GL2ES2.GL_STREAM_DRAW);
  }

  /** Has a sampler read a texture unit, to which the next texture is bound. */
  void unit(String sampler, int unit) {
    gl().glUniform1i(uniform(sampler), unit);
    gl().glActiveTexture(GL.GL_TEXTURE0 + unit);
  }

  /** Apple's driver complains of a sampler with no texture, even if it is never read. */
  void white() {
    texture("none", WHITE, 1, 1, Filter.NEAREST);
  }

  void sampling(int target, Filter filter, int wrap) {
    GL2ES2 gl = gl();
    gl.glTexParameteri(target, GL.GL_TEXTURE_MIN_FILTER, filter.shrunk);
    gl.glTexParameteri(target, GL.GL_TEXTURE_MAG_FILTER, filter.enlarged);
    gl.glTexParameteri(target, GL.GL_TEXTURE_WRAP_S, wrap);
    gl.glTexParameteri(target, GL.GL_TEXTURE_WRAP_T, wrap);
    gl.glTexParameteri(target, GL2ES2.GL_TEXTURE_WRAP_R, wrap);
  }

  /** Refills the one 3D texture with a cube of four shorts for each cell. */
  void volume(short[] cells, int side) {
    volume = volume != 0 ? volume : generate(false);
    gl().glBindTexture(GL2ES2.GL_TEXTURE_3D, volume);
    gl().glTexImage3D(
            GL2ES2.GL_TEXTURE_3D,
            0,
            GL2GL3.GL_RGBA16,
            side,
            side,
            side,
            0,
            GL.GL_RGBA,
            GL.GL_UNSIGNED_SHORT,
            java.nio.ShortBuffer.wrap(cells));
    sampling(GL2ES2.GL_TEXTURE_3D, Filter.LINEAR, GL.GL_CLAMP_TO_EDGE);
    gl().glBindTexture(GL2ES2.GL_TEXTURE_3D, 0);
  }

  void readVolume(String sampler, int unit) {
    unit(sampler, unit);
    gl().glBindTexture(GL2ES2.GL_TEXTURE_3D, volume);
  }

  /** Binds the texture of this name, and first refills it if the pixels are not what it holds. */
  void texture(String name, int[] pixels, int width, int height, Filter filter) {
    GL2ES2 gl = gl();
    Sent sent = textures.computeIfAbsent(name, key -> new Sent(generate(false), 0, new int[0]));
    gl.glBindTexture(GL.GL_TEXTURE_2D, sent.id());
    if (sent.width() == width && Arrays.equals(sent.pixels(), pixels)) {
      return;
    }
    int[] copy = sent.pixels().length == pixels.length ? sent.pixels() : new int[pixels.length];
    System.arraycopy(pixels, 0, copy, 0, copy.length);
    textures.put(name, new Sent(sent.id(), width, copy));
    gl.glTexImage2D(
        GL.GL_TEXTURE_2D,
        0,
        GL.GL_RGBA8,
        width,
        height,
        0,
        BGRA,
        GL.GL_UNSIGNED_BYTE,
        IntBuffer.wrap(pixels));
    sampling(GL.GL_TEXTURE_2D, filter, GL.GL_MIRRORED_REPEAT);
    if (filter == Filter.DISTANT) {
      gl.glGenerateMipmap(GL.GL_TEXTURE_2D);
    }
  }

  /**
   * Binds the texture of this name, with a float in each pixel. Unless {@code rows} is null, it is
   * refilled.
   */
  void numbers(String name, int width, float @Nullable [] rows) {
    GL2ES2 gl = gl();
    gl.glActiveTexture(GL.GL_TEXTURE0);
    gl.glBindTexture(
        GL.GL_TEXTURE_2D,
        textures.computeIfAbsent(name, key -> new Sent(generate(false), 0, new int[0])).id());
    if (rows != null) {
      gl.glTexImage2D(
          GL.GL_TEXTURE_2D,
          0,
          GL.GL_R32F,
          width,
          rows.length / width,
          0,
          GL2ES2.GL_RED,
          GL.GL_FLOAT,
          FloatBuffer.wrap(rows));
      sampling(GL.GL_TEXTURE_2D, Filter.NEAREST, GL.GL_CLAMP_TO_EDGE);
    }
  }

  private int generate(boolean buffer) {
    int[] id = new int[1];
    if (buffer) {
      gl().glGenBuffers(1, id, 0);
    } else {
      gl().glGenTextures(1, id, 0);
    }
    return id[0];
  }
}
