package fieldbook.host.load;

import fieldbook.base.Internal;
import fieldbook.host.compile.Mistake;
import fieldbook.host.compile.Source;
import fieldbook.stage.gl.Problem;
import fieldbook.stage.run.Session;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.opengl.PShader;

/**
 * The shaders and images that a sketch has loaded, so that they can be watched and fallen back on.
 */
@Internal
public final class DataFiles {
  private record Loaded(PShader value, PGraphics canvas) {}

  private final Session session;
  private final Set<Path> files = ConcurrentHashMap.newKeySet();
  private final Map<List<Path>, Loaded> shaders = new HashMap<>();
  private final Map<Path, PImage> images = new HashMap<>();

  DataFiles(Session session) {
    this.session = session;
  }

  public List<Path> files() {
    return files.stream().sorted().toList();
  }

  private Path note(PApplet sketch, String name) {
    File inData = sketch.dataFile(name);
    File beside = sketch.sketchFile(name);
    Path file = (inData.exists() || !beside.exists() ? inData : beside).toPath();
    files.add(file);
    return file;
  }

  /** Compiles the shader now, where Processing would wait for its first use and then throw. */
  PShader shader(PApplet sketch, List<String> names, Supplier<PShader> load) {
    if (!sketch.g.isGL()) {
      return load.get();
    }
    List<Path> paths = names.stream().map(name -> note(sketch, name)).toList();
    Loaded last = shaders.get(paths);
    String kind = "data " + paths;
    try {
      PShader shader = load.get();
      shader.init();
      shaders.put(paths, new Loaded(shader, sketch.g));
      session.notices.problem(kind, null);
      return shader;
    } catch (RuntimeException e) {
      Problem problem = blame(paths, String.valueOf(e.getMessage()));
      if (last == null || last.canvas() != sketch.g) {
        throw new Mistake(problem, e);
      }
      session.notices.problem(kind, problem);
      return last.value();
    }
  }

  private static Problem blame(List<Path> paths, String log) {
    Source source = Source.read(paths.get(log.contains("vertex shader") ? paths.size() - 1 : 0));
    Problem problem = Problem.inShader(source.name(), source.text(), log);
    // Processing puts a line or two of its own before a shader that names no version.
    return source.text().contains("#version") || problem.line() == 0
        ? problem
        : source.problem(Math.max(1, problem.line() - addedLines(log)), problem.message());
  }

  private static int addedLines(String log) {
    return log.contains("vertex shader") ? 1 : 2;
  }

  @Nullable PImage image(PApplet sketch, String name, Supplier<@Nullable PImage> load) {
    if (!session.isWindow() || name.contains("://")) {
      return load.get();
    }
    Path file = note(sketch, name);
    PImage image = load.get();
    synchronized (images) {
      if (image != null && image.width > 0) {
        images.put(
            file,
            new PImage(
                image.width, image.height, image.pixels.clone(), false, null, image.format, 1));
      } else if (images.containsKey(file)) {
        session.notices.warn("cannot open the image " + name + ", so the last good one stays");
        return images.get(file).copy();
      }
    }
    return image;
  }
}
