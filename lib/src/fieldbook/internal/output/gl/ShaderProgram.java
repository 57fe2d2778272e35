package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL2ES2;
import com.jogamp.opengl.GL3ES3;
import com.jogamp.opengl.util.glsl.ShaderUtil;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Shaders that are compiled again when a file changes. A broken one keeps the last good. */
final class ShaderProgram {
  private static final String VARIANT = "// VARIANT";

  private final List<ShaderText> shaders;
  private final UnaryOperator<String> editLast;
  private String define;
  private final Map<String, Integer> uniforms = new HashMap<>();
  private int id;
  private long version = -1;
  @Nullable Problem problem;

  /**
   * The first shader is for vertices. The rest are for fragments, or by their names for geometry.
   *
   * @param editLast changes the last one's text before it is compiled
   */
  ShaderProgram(List<ShaderText> shaders, String define, UnaryOperator<String> editLast) {
    this.editLast = editLast;
    this.shaders = shaders;
    this.define = define;
  }

  void redefine(String code) {
    version = code.equals(define) ? version : -1;
    define = code;
  }

  /** Returns whether there is a working program to draw with. */
  boolean use(GL2ES2 gl) {
    long now = shaders.stream().mapToLong(ShaderText::version).sum();
    if (now != version) {
      version = now;
      rebuild(gl);
    }
    gl.glUseProgram(id);
    return id != 0;
  }

  private void rebuild(GL2ES2 gl) {
    problem = null;
    int fresh = gl.glCreateProgram();
    ShaderText fragment = shaders.get(shaders.size() - 1);
    if (attach(gl, fresh, GL2ES2.GL_VERTEX_SHADER, shaders.get(0))
        && shaders.stream()
            .skip(1)
            .allMatch(
                text ->
                    attach(
                        gl,
                        fresh,
                        text.name().endsWith(".geom")
                            ? GL3ES3.GL_GEOMETRY_SHADER
                            : GL2ES2.GL_FRAGMENT_SHADER,
                        text))) {
      gl.glLinkProgram(fresh);
      int[] linked = new int[1];
      gl.glGetProgramiv(fresh, GL2ES2.GL_LINK_STATUS, linked, 0);
      if (linked[0] == 0) {
        problem = problem(fragment, ShaderUtil.getProgramInfoLog(gl, fresh));
      }
    }
    gl.glDeleteProgram(problem == null ? id : fresh);
    if (problem == null) {
      id = fresh;
      uniforms.clear();
    }
  }

  private boolean attach(GL2ES2 gl, int program, int kind, ShaderText text) {
    String edited =
        text == shaders.get(shaders.size() - 1) ? editLast.apply(text.text()) : text.text();
    // The definitions take the place of a comment.
    String source = edited.replace(VARIANT, define + "//").replaceAll("[^\\x00-\\x7f]", " ");
    int shader = gl.glCreateShader(kind);
    gl.glShaderSource(shader, 1, new String[] {source}, new int[] {source.length()}, 0);
    gl.glCompileShader(shader);
    int[] compiled = new int[1];
    gl.glGetShaderiv(shader, GL2ES2.GL_COMPILE_STATUS, compiled, 0);
    if (compiled[0] == 0) {
      problem = problem(text, ShaderUtil.getShaderInfoLog(gl, shader));
    } else {
      gl.glAttachShader(program, shader);
    }
    gl.glDeleteShader(shader);
    return compiled[0] != 0;
  }

  /**
   * Counts lines as the file does, without the definitions. A #line directive cannot do that, since
   * versions of GLSL and their drivers disagree by one about what it means.
   */
  private Problem problem(ShaderText text, String log) {
    Problem reported = Problem.inShader(text.name(), text.text(), log);
    int comment = text.text().indexOf(VARIANT);
    int first = comment < 0 ? Integer.MAX_VALUE : lineBreaks(text.text().substring(0, comment)) + 1;
    if (reported.line() < first) {
      return reported;
    }
    int line = Math.max(first, reported.line() - lineBreaks(define));
    return Problem.in(text.name(), text.text(), line, reported.message());
  }

  private static int lineBreaks(String text) {
    return (int) text.chars().filter(c -> c == '\n').count();
  }

  int attribute(GL2ES2 gl, String name) {
    return gl.glGetAttribLocation(id, name);
  }

  int uniform(GL2ES2 gl, String name) {
    return uniforms.computeIfAbsent(name, key -> gl.glGetUniformLocation(id, key));
  }
}
