package fieldbook.internal.host.compile;

import java.util.List;

/** Gets a sketch's classes, by compiling it if need be. */
public final class Builder {
  private Builder() {}

  /** Compiles a sketch as its files are now, unless that has been done already. */
  public static Build of(Sketch sketch) {
    List<Source> sources = Source.of(sketch);
    return BuildStore.find(sketch, sources).orElseGet(() -> cached(compile(sketch, sources)));
  }

  private static Build cached(Build build) {
    BuildStore.cache(build);
    return build;
  }

  public static Build compile(Sketch sketch, List<Source> sources) {
    if (!canCompile()) {
      throw new SketchError(
          sources
              .get(0)
              .problem(
                  0,
                  "compiling and reloading need a JDK, and this Java has no compiler; install a JDK, version 17 or later"));
    }
    return Javac.compile(sketch, sources);
  }

  public static boolean canCompile() {
    return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
  }
}
