package fieldbook.internal.host.load;

import fieldbook.internal.engine.files.FileStamp;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.output.gl.Problem;
import fieldbook.internal.output.gl.ShaderFiles;
import fieldbook.internal.stage.run.Notices;
import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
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
public final class DataFiles {
  /** The last version of some files that compiled, and the shaders that the sketch has of them. */
  private record Loaded(PShader good, PGraphics canvas, Set<LiveShader> handedOut) {}

  private final Notices notices;
  private final ShaderFiles shaderFiles;
  private final boolean inWindow;
  private final Map<Path, List<Object>> firstStamps = new ConcurrentHashMap<>();
  private final Map<List<Path>, Loaded> shaders = new ConcurrentHashMap<>();
  private final Map<Path, PImage> images = new HashMap<>();

  DataFiles(Notices notices, ShaderFiles shaderFiles, boolean inWindow) {
    this.shaderFiles = shaderFiles;
    this.notices = notices;
    this.inWindow = inWindow;
  }

  public List<Path> files() {
    return firstStamps.keySet().stream().sorted().toList();
  }

  /** Each file's stamp from before it was first read, so that even the earliest save is noticed. */
  public Map<Path, List<Object>> firstStamps() {
    return Collections.unmodifiableMap(firstStamps);
  }

  private Path note(PApplet sketch, String name) {
    File inData = sketch.dataFile(name);
    File beside = sketch.sketchFile(name);
    Path file = (inData.exists() || !beside.exists() ? inData : beside).toPath();
    firstStamps.computeIfAbsent(file, first -> FileStamp.of(List.of(first)));
    return file;
  }

  /** Compiles the shader now, where Processing would wait for its first use and then throw. */
  PShader shader(PApplet sketch, List<String> names) {
    Loaded loaded = compile(names.stream().map(name -> note(sketch, name)).toList(), sketch.g);
    LiveShader shader = new LiveShader(loaded.good());
    loaded.handedOut().add(shader);
    return shader;
  }

  /** Swaps a saved file into the shaders that use it. Returns false if none does. */
  public boolean swapShaders(Path file, PGraphics g) {
    List<List<Path>> using =
        shaders.keySet().stream()
            .filter(
                paths ->
                    paths.contains(file)
                        && Objects.requireNonNull(shaders.get(paths)).canvas() == g)
            .toList();
    for (List<Path> paths : using) {
      for (LiveShader shader :
          List.copyOf(Objects.requireNonNull(shaders.get(paths)).handedOut())) {
        shader.become(
            compile(paths, g).good()); // Each needs its own program, to hold its own values.
      }
    }
    return !using.isEmpty();
  }

  private Loaded compile(List<Path> paths, PGraphics g) {
    Loaded last =
        Optional.ofNullable(shaders.get(paths)).filter(loaded -> loaded.canvas() == g).orElse(null);
    String kind = "data " + paths;
    List<Path> read = paths.stream().map(shaderFiles::current).toList();
    try {
      PShader shader =
          read.size() == 1
              ? g.loadShader(read.get(0).toString())
              : g.loadShader(read.get(0).toString(), read.get(1).toString());
      shader.init();
      Loaded loaded =
          new Loaded(
              shader,
              g,
              last != null ? last.handedOut() : Collections.newSetFromMap(new WeakHashMap<>()));
      shaders.put(paths, loaded);
      notices.problem(kind, null);
      return loaded;
    } catch (RuntimeException e) {
      Problem problem = blame(read, String.valueOf(e.getMessage()));
      if (last == null) {
        throw new SketchError(problem, e);
      }
      notices.problem(kind, problem);
      return last;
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
    if (!inWindow || name.contains("://")) {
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
        notices.warn("cannot open the image " + name + ", so the last good one stays");
        return images.get(file).copy();
      }
    }
    return image;
  }
}
