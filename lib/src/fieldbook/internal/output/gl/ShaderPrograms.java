package fieldbook.internal.output.gl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** One window's shader programs, each made when it is first asked for. */
final class ShaderPrograms {
  private final ShaderFiles shaderFiles;
  private final Map<String, ShaderText> texts = new LinkedHashMap<>();
  private final Map<String, ShaderProgram> programs = new LinkedHashMap<>();

  ShaderPrograms(ShaderFiles shaderFiles) {
    this.shaderFiles = shaderFiles;
  }

  /** These files, with these names defined in place of their line "// VARIANT". */
  ShaderProgram variant(List<String> files, String[] defines) {
    return variant(files, defines, UnaryOperator.identity());
  }

  /** The same with any code in that place, which may be other code at each call. */
  ShaderProgram withCode(List<String> files, String code) {
    ShaderProgram program =
        programs.computeIfAbsent(
            files + " with code",
            key -> new ShaderProgram(texts(files), code, UnaryOperator.identity()));
    program.redefine(code);
    return program;
  }

  /** A material's fragment shaders, reading a {@link SurfacePixels} in place of mesh.vert. */
  ShaderProgram onPixels(List<String> material, String[] defines) {
    List<String> files = new ArrayList<>(List.of("mesh-pixels.vert", "mesh-pixels.frag"));
    files.addAll(material);
    return variant(files, defines, ShaderPrograms::asFunctionOfPixels);
  }

  /** Turns a material into the function that mesh-pixels.frag calls. */
  private static String asFunctionOfPixels(String material) {
    if (material.contains("discard")) {
      return "#error What lies behind the nearest surface is not known.";
    }
    return material
        .replaceFirst("\\bin\\s+Point\\s*\\{([^}]*)\\}\\s*;", "$1 bool meshFrontFacing;")
        .replaceFirst("\\bvoid\\s+main\\b", "void meshMaterial")
        .replace("gl_FrontFacing", "meshFrontFacing");
  }

  private ShaderProgram variant(
      List<String> files, String[] defines, UnaryOperator<String> editLast) {
    String define =
        Arrays.stream(defines).map(name -> "#define " + name + "\n").collect(Collectors.joining());
    return programs.computeIfAbsent(
        files + define, key -> new ShaderProgram(texts(files), define, editLast));
  }

  private List<ShaderText> texts(List<String> files) {
    return files.stream().map(this::file).toList();
  }

  private ShaderText file(String name) {
    return texts.computeIfAbsent(name, key -> new ShaderText(name, shaderFiles));
  }

  /** A file's text as it is now. */
  String text(String name) {
    file(name).version();
    return file(name).text();
  }

  /** A number that goes up whenever one of their files has changed. */
  long edits() {
    return texts.values().stream().mapToLong(file -> Math.max(0, file.version() - 1)).sum();
  }
}
