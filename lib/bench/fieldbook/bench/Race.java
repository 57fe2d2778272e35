package fieldbook.bench;

import fieldbook.internal.engine.field.FieldReader;
import java.util.function.Supplier;

/**
 * A row of the table: our work, its rival, and how many times as fast we aim to be; 0 for no aim.
 */
@SuppressWarnings("ImmutableEnumChecker") // The suppliers hold no state.
public enum Race {
  BLOBS16(
      "blobs16: field, mesh, normals", () -> Work.mesh("blobs16", 128, 1, 0), 1, "blobs16", 2.5),
  BLOBS16_TWO(
      "blobs16: field, mesh, normals", () -> Work.mesh("blobs16", 128, 2, 0), 2, "blobs16", 2.5),
  BLOBS16_MOVING("blobs16, moving", () -> Work.mesh("blobs16", 128, 1, 0.1f), 1, "blobs16", 2.5),
  BLOBS128(
      "blobs128: field, mesh, normals", () -> Work.mesh("blobs128", 128, 1, 0), 1, "blobs128", 1.5),
  BLOBS128_TWO(
      "blobs128: field, mesh, normals", () -> Work.mesh("blobs128", 128, 2, 0), 2, "blobs128", 1.5),
  EXTRACTION("blobs16: extraction alone", () -> Work.extraction("blobs16", 1), 1, "blobs16", 2.5),
  EXTRACTION_TWO(
      "blobs16: extraction alone", () -> Work.extraction("blobs16", 2), 2, "blobs16", 2.5),
  THREE(
      "blobs16: field, mesh, normals",
      () -> Work.mesh("blobs16", 128, 1, 0),
      "three.js",
      () -> Rival.three("blobs16"),
      3),
  SCALAR(
      "blobs16: field, mesh, normals",
      () -> Work.mesh("blobs16", 128, 1, 0),
      "every cell, scalar",
      () -> Rival.of(Naive.cells("blobs16")),
      10),
  FINER(
      "blobs16 at 256 samples",
      () -> Work.mesh("blobs16", 256, 1, 0),
      "at 128",
      () -> Rival.of(Work.mesh("blobs16", 128, 1, 0)),
      0.2),
  CROWD("2,000 compact balls", () -> Work.crowd(2000), "200", () -> Rival.of(Work.crowd(200)), 0.1),
  CROWD_LARGE(
      "20,000 compact balls",
      () -> Work.crowd(20_000),
      "2,000",
      () -> Rival.of(Work.crowd(2000)),
      0.1),
  THOUSAND(
      "1,000 inverse-square balls",
      Work::thousand,
      "blobs128",
      () -> Rival.of(Work.mesh("blobs128", 128, 1, 0)),
      0.5),
  FLAT6(
      "flat6, 1920×1080",
      () -> Work.metaballs("flat6", 0),
      "per-pixel loop",
      () -> Rival.of(Naive.metaballs("flat6")),
      0),
  FLAT6_MOVING(
      "flat6, moving",
      () -> Work.metaballs("flat6", 100),
      "per-pixel loop",
      () -> Rival.of(Naive.metaballs("flat6")),
      0),
  FLAT64(
      "flat64, 1920×1080",
      () -> Work.metaballs("flat64", 0),
      "per-pixel loop",
      () -> Rival.of(Naive.metaballs("flat64")),
      0),
  LIGHTS_DIRECT("LightBlobs, 1920×1080", "", "direct", 10),
  LIGHTS_SPANS("LightBlobs, 1920×1080", "", "spans", 2),
  LIGHTS_CLASSIC_DIRECT("LightBlobs classic, 1920×1080", "classic", "direct", 10),
  LIGHTS_CLASSIC_SPANS("LightBlobs classic, 1920×1080", "classic", "spans", 2),
  PARTICLES(
      "1,000,000 particles, one step",
      Work::particles,
      "`PVector` objects",
      () -> Rival.of(Naive.particles()),
      8),
  RIPPLE(
      "Ripple, 512×512", Work::ripple, "`Math.sin` per vertex", () -> Rival.of(Naive.ripple()), 0),
  FORMULA_GYROID("gyroid", 0, 256, 15),
  FORMULA_CUBE("bored cube", 1, 256, 10),
  FORMULA_CHAIN("chain", 2, 256, 40),
  FORMULA_PLANET("planet", 3, 256, 8),
  FORMULA_GYROID_MANIFOLD("gyroid", 0, 128, 40),
  FORMULA_CUBE_MANIFOLD("bored cube", 1, 128, 100),
  FORMULA_CHAIN_MANIFOLD("chain", 2, 128, 100),
  FORMULA_FALLOFF(
      "Metaballs, falloff `mine`",
      () -> Work.falloff("mine"),
      "`inverse-square`",
      () -> Rival.of(Work.falloff("inverse-square")),
      0.667),
  FORMULA_LIFTING(
      "Lifting the chain",
      () -> () -> new FieldReader().inCube(Formulas.ALL.get(2), true),
      "1 ms",
      () -> seconds -> 1,
      1),
  FOUNTAIN("Fountain", 1, 1),
  OPENING_METABALLS("Metaballs", 1, 0.5),
  OPENING_METABALLS_TWO("Metaballs", 2, 0.5),
  OPENING_LIGHTS("LightBlobs", 1, 0.5),
  OPENING_PARTICLES("Particles", 1, 0.5),
  OPENING_RIPPLE("Ripple", 1, 0.5),
  OPENING_BLOBS("Blobs3D", 1, 0.5),
  OPENING_TRAILS("Trails", 1, 0.5),
  OPENING_TRAILS_TWO("Trails", 2, 0.5);

  final String title;
  final Supplier<Runnable> work;
  final String against;
  final Supplier<Rival> rival;
  final double aim;

  Race(String title, Supplier<Runnable> work, String against, Supplier<Rival> rival, double aim) {
    this.title = title;
    this.work = work;
    this.against = against;
    this.rival = rival;
    this.aim = aim;
  }

  Race(String title, Supplier<Runnable> work, int threads, String scene, double aim) {
    this(
        title + (threads > 1 ? ", 2 threads" : ""),
        work,
        "Flying Edges",
        () -> Rival.flyingEdges(scene, threads),
        aim);
  }

  /** At 128 samples against Manifold, and at any other number against sampling everywhere. */
  Race(String title, int formula, int samples, double aim) {
    this(
        title + ", " + samples + " samples",
        () -> Formulas.mesh(Formulas.ALL.get(formula), samples),
        samples == 128 ? "Manifold" : "sampled everywhere",
        () ->
            samples == 128
                ? Formulas.manifold(formula)
                : Rival.of(Formulas.mesh(Formulas.unread(formula), samples)),
        aim);
  }

  Race(String title, String preset, String method, double aim) {
    this(
        title,
        () -> Work.lights(preset, "fast"),
        "`" + method + "`",
        () -> Rival.of(Work.lights(preset, method)),
        aim);
  }

  Race(String sketch, int threads, double aim) {
    this(sketch + " as it opens", () -> Work.opening(sketch, threads), threads, "blobs16", aim);
  }
}
