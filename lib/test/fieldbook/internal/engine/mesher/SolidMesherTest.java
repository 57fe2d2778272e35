package fieldbook.internal.engine.mesher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static processing.core.PApplet.exp;
import static processing.core.PApplet.mag;
import static processing.core.PApplet.min;
import static processing.core.PApplet.sin;
import static processing.core.PApplet.sq;
import static processing.core.PConstants.HALF_PI;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.MeshOrigin;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.solid.Solid;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The promises of solid.mesh(), each against a check that shares no code with the mesher. */
public class SolidMesherTest {
  private static final Solid PART = Solid.box(40, 10, 20).difference(Solid.cylinder(2.5f, 12));

  /** Checks every promise but those about thin walls, for a solid within this radius of 0. */
  public static MeshAudit assertKeepsPromises(Solid solid, float tolerance, double radius) {
    Mesh mesh = solid.mesh(tolerance);
    MeshAudit audit = new MeshAudit(mesh);
    SurfaceAudit surface = new SurfaceAudit(solid, audit, tolerance);
    assertThat(audit.faults()).isEmpty();
    assertThat(mesh.volume()).isGreaterThanOrEqualTo(0);
    assertThat(surface.meshToSurface(500)).matches(gap -> gap.size() <= 1, "near the surface");
    assertThat(surface.surfaceToMesh(150, radius)).matches(gap -> gap.size() <= 1, "near the mesh");
    return audit;
  }

  /** Set fieldbook.solids to try more of them. */
  static LongStream seeds() {
    return LongStream.rangeClosed(2, 1 + Long.getLong("fieldbook.solids", 10));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomSolidKeepsThePromises(long seed) {
    assertKeepsPromises(new RandomSolid(seed).solid, 0.016f, 1.4);
  }

  /** One of the box's three walls is then a constant. The volumes are by Pappus's theorem. */
  @Test
  void aSliceThroughABoxCanBeExtrudedOrRevolved() {
    Solid box = Solid.box(0.4f, 0.6f, 1).turnZ(0.5f).move(0.6f, 0, 0);
    assertKeepsPromises(box.revolve(), 0.01f, 1.2);
    assertKeepsPromises(box.extrude(0.5f), 0.01f, 1.2);
    assertThat(box.revolve().mesh().volume()).isCloseTo(0.24 * 2 * Math.PI * 0.6, within(0.01));
    assertThat(box.extrude(0.5f).mesh().volume()).isCloseTo(0.24 * 0.5, within(0.001));
  }

  @Test
  void theAuditFindsWhatMarchingCubesRoundsOffAndWhatCrosses() {
    Solid cube = Solid.box(1, 1, 1).turnX(0.4f);
    Mesh rounded = new MarchingCubes().extract(cube, 0, 20);
    SurfaceAudit surface = new SurfaceAudit(cube, new MeshAudit(rounded), 0.016);
    assertThat(surface.meshToSurface(500).size()).isGreaterThan(1);
    assertThat(surface.surfaceToMesh(150, 1).size()).isGreaterThan(1);
    rounded.x[0] += 2;
    rounded.y[0] += 2;
    rounded.z[0] += 2;
    assertThat(new MeshAudit(rounded).faults()).anyMatch(fault -> fault.startsWith("faces cross"));
  }

  /** These are about as high as the tolerance, and the normals round them give no hint of them. */
  @Test
  void lowRipplesAndBumpsAreFollowed() {
    Solid ripples = Solid.of((x, y, z) -> 0.2f - y + 0.007f * sin(9 * x) * sin(7.2f * z));
    Solid bump =
        Solid.of((x, y, z) -> 0.2f - y + 0.012f * exp(-100 * (sq(x + 0.3f) + sq(z - 0.2f))));
    for (Solid top : List.of(ripples, bump)) {
      Solid solid = top.intersection(Solid.box(1.5f, 1, 1.5f)).turnX(0.3f).turnZ(0.2f);
      MeshAudit audit = new MeshAudit(solid.mesh(0.006f));
      assertThat(new SurfaceAudit(solid, audit, 0.006).meshToSurface(20_000).size()).isLessThan(1);
    }
  }

  @Test
  void aLowBumpOnALargeFlatFaceIsFound() {
    for (float x = -0.4f; x < 0.5f; x += 0.2f) {
      float middle = x;
      Solid top =
          Solid.of(
              (u, y, z) -> 0.2f - y + 0.009f * exp(-400 * (sq(u - middle) + sq(z - middle / 2))));
      MeshAudit audit = new MeshAudit(top.intersection(Solid.box(1.5f, 1, 1.5f)).mesh(0.006f));
      assertThat(audit.distance(new double[] {x, 0.209, x / 2})).isLessThan(0.006);
    }
  }

  /** Two bores of one size touch where they cross, so their sharp edges fade to nothing there. */
  @Test
  void aFormulaWithBoresThatCrossKeepsThePromises() {
    Solid bored = Solid.of((x, y, z) -> min(0.9f - mag(x, y, z), min(mag(x, y), mag(y, z)) - 0.4f));
    assertKeepsPromises(bored, 0.004f, 1);
  }

  /** The bore leaves a blade that curves to an edge of 23 degrees, along x = -0.3 and y = -0.28. */
  @Test
  void theEdgeOfACurvedBladeIsFound() {
    Solid bore = Solid.cylinder(0.2f, 2).turnX(HALF_PI).move(-0.115f, -0.356f, 0);
    for (float side = 0.6f; side < 1; side += 0.1f) {
      Solid block = Solid.box(side, side, side).move(side / 2 - 0.3f, 0, 0);
      MeshAudit audit = new MeshAudit(block.difference(bore).mesh(0.01f));
      for (double z = -0.25; z < 0.25; z += 0.02) {
        assertThat(audit.distance(new double[] {-0.3, -0.28, z})).isLessThan(0.01);
      }
    }
  }

  @Test
  void aFormulaIsFoundWhereverItLies() {
    Solid far = Solid.of((x, y, z) -> 2 - mag(x - 300, y + 40, z));
    assertThat(far.mesh(0.02f).volume()).isCloseTo(32 * Math.PI / 3, withinPercentage(2));
    Solid rod = Solid.of((x, y, z) -> 1 - mag(x, z));
    assertThatThrownBy(() -> rod.mesh(0.02f)).hasMessageContaining("endless");
  }

  @Test
  void aPlateWithAHoleTakesFewTrianglesAndKeepsItsRims() {
    MeshAudit audit = assertKeepsPromises(PART, 0.02f, 23);
    Mesh mesh = PART.mesh(0.02f);
    assertThat(mesh.triangleCount()).isLessThan(500);
    assertThat(audit.eulerCharacteristic()).isZero();
    assertThat(mesh.volume()).isCloseTo(8000 - Math.PI * 62.5, within(0.02 * Math.PI * 50));
    for (int n = 0; n < 720; n++) {
      double[] rim = {2.5 * Math.cos(n), n % 2 == 0 ? 5 : -5, 2.5 * Math.sin(n)};
      assertThat(audit.distance(rim)).isLessThan(0.02);
    }
  }

  @Test
  void aBoxAtAnyAngleHasTwelveTrianglesWithItsOwnCornersAndFlatShading() {
    Random random = new Random(3);
    for (int n = 0; n < 12; n++) {
      Solid box = Solid.box(1, 2, 3).turnX(7 * random.nextFloat()).turnY(7 * random.nextFloat());
      Mesh mesh = box.mesh();
      assertThat(mesh.triangleCount()).isEqualTo(12);
      assertThat(mesh.volume()).isCloseTo(6, within(1e-3));
      double[] flat = new double[3];
      for (int at = 0; at < 36; at++) {
        int i = mesh.corners[at];
        mesh.faceNormal(at / 3, flat);
        assertThat(flat[0] * mesh.nx[i] + flat[1] * mesh.ny[i] + flat[2] * mesh.nz[i])
            .isGreaterThan(0.9999);
      }
    }
  }

  @Test
  void aTinyFilletLeavesNoNickInTheFlatFacesBesideIt() {
    Mesh mesh = Solid.roundedBox(1, 1, 1, 0.006f).turnX(0.3f).turnY(0.5f).mesh(0.002f);
    double[] flat = new double[3];
    double large = 0;
    for (int at = 0; at < 3 * mesh.triangleCount(); at++) {
      int i = mesh.corners[at];
      double area = mesh.faceNormal(at / 3, flat);
      if (area > 0.02) {
        large += area / 3;
        assertThat(flat[0] * mesh.nx[i] + flat[1] * mesh.ny[i] + flat[2] * mesh.nz[i])
            .isGreaterThan(Math.cos(Math.toRadians(2)));
      }
    }
    assertThat(large).isGreaterThan(4);
  }

  /** A vertex that is given twice has two normals, which shows as a seam. */
  @Test
  void aWavySolidWithNoEdgesIsShadedWithHardlyASeam() {
    Solid pebble =
        Solid.of((x, y, z) -> 0.75f - mag(x, y, z) + 0.09f * sin(7 * x) * sin(7 * y) * sin(7 * z));
    Mesh mesh = pebble.mesh(0.008f);
    assertThat(mesh.vertexCount())
        .isCloseTo(new MeshAudit(mesh).points.size(), withinPercentage(1));
  }

  @Test
  void wallsWiresHolesAndSpecksOfJustOverTwiceTheToleranceAreKept() {
    float thin = 0.021f;
    Solid block = Solid.box(1, 1, 1);
    float pitch = 5.11f;
    float yaw = 1.24f;
    assertEuler(block.shell(thin), pitch, yaw, 4);
    assertEuler(block.difference(Solid.box(2, thin, 2)), pitch, yaw, 4);
    assertEuler(block.difference(Solid.cylinder(thin / 2, 2)), pitch, yaw, 0);
    assertEuler(block.difference(Solid.box(thin, 2, thin)), pitch, yaw, 0);
    assertEuler(block.union(Solid.torus(0.2f, thin / 2).move(0.5f, 0, 0)), pitch, yaw, 0);
    assertEuler(block.union(Solid.sphere(thin / 2).move(0.7f, 0.1f, 0)), pitch, yaw, 4);
  }

  private static void assertEuler(Solid solid, float pitch, float yaw, int expected) {
    MeshAudit audit = new MeshAudit(solid.turnX(pitch).turnY(yaw).mesh(0.01f));
    assertThat(audit.faults()).isEmpty();
    assertThat(audit.eulerCharacteristic()).isEqualTo(expected);
  }

  @Test
  void facesThatOnlyTouchLeaveNoSheet() {
    Solid cube = Solid.box(1, 1, 1);
    Solid flush = cube.union(cube.move(1, 0, 0)).difference(Solid.box(0.4f, 1, 0.4f));
    Mesh mesh = flush.turnZ(0.4f).turnY(0.3f).mesh();
    assertThat(new MeshAudit(mesh).faults()).isEmpty();
    assertThat(mesh.area()).isCloseTo(10 - 0.32 + 1.6, withinPercentage(0.1));
  }

  @Test
  void theBytesAreTheSameOnAnyNumberOfThreads() {
    Solid solid = new RandomSolid(5).solid;
    assertThat(IntStream.of(1, 3).mapToObj(threads -> numbers(solid, threads)).distinct())
        .hasSize(1);
  }

  private static String numbers(Field solid, int threads) {
    MeshRequest request = new MeshRequest(solid, OptionalDouble.of(0.004), false);
    Mesh mesh = SolidMesher.mesh(request, new Workers(threads));
    return Arrays.deepToString(
        new Object[] {mesh.x, mesh.y, mesh.z, mesh.nx, mesh.ny, mesh.nz, mesh.corners});
  }

  @Test
  void aFormulaThatJumpsOrCannotBeReadIsMeshedToo() {
    Solid stair = Solid.of((x, y, z) -> (x > 0.1f ? 0.3f : -0.2f) - y);
    Solid stepped = stair.intersection(Solid.box(1, 1, 1));
    assertKeepsPromises(stepped.turnY(0.5f), 0.03f, 1);
    float[] radii = {0.5f, 0.5f};
    Solid unread = Solid.of((x, y, z) -> radii[x > 0 ? 1 : 0] - (float) Math.hypot(x, y));
    assertThatThrownBy(unread::mesh).hasMessageContainingAll("cannot find where", "Solid.box(");
    assertKeepsPromises(unread.intersection(Solid.box(2, 2, 0.2f)), 0.05f, 1);
  }

  @Test
  void aFormulaThatIsNeverTheSameIsRefused() {
    Random random = new Random(1);
    Solid fuzzy = Solid.of((x, y, z) -> random.nextFloat() - y).intersection(Solid.sphere(1));
    assertThatThrownBy(fuzzy::mesh).hasMessageContaining("noise() in place of random()");
  }

  @Test
  void aSolidThatIsDraggedGetsADraftButIsMeasuredAndSavedInFull() {
    SolidMeshes window = new SolidMeshes(new Workers(1), used -> {});
    Mesh shown = new Mesh();
    // The first of these may still be quick enough to be meshed at once.
    for (float tolerance = 0.02f; window.remark().isEmpty(); tolerance /= 2) {
      window.beginFrame(true);
      shown = Solid.torus(0.71f, 0.2f).mesh(tolerance);
      window.endFrame();
    }
    int inDraft = shown.triangleCount();
    Mesh real = MeshOrigin.finished(shown);
    assertThat(real.triangleCount()).isNotEqualTo(inDraft);
    assertThat(shown.volume()).isEqualTo(real.volume());
    window.beginFrame(false);
    window.endFrame();
    assertThat(shown.triangleCount()).isEqualTo(real.triangleCount());
  }

  @Test
  void aDraftIsFinishedOnlyWhileTheSketchAsksForItOrShowsIt() {
    SolidMeshes window = new SolidMeshes(new Workers(1), used -> {});
    Solid ring = Solid.torus(0.72f, 0.2f);
    Mesh[] kept = {new Mesh()};
    float[] tolerance = {0.02f};
    Runnable asking = () -> kept[0] = ring.mesh(tolerance[0]);
    while (window.remark().isEmpty()) {
      tolerance[0] /= 2;
      drawFrame(window, true, asking);
    }
    drawFrame(window, true, asking);
    int inDraft = kept[0].triangleCount();

    drawFrame(window, true, () -> {});
    assertThat(window.remark()).isEmpty();
    drawFrame(window, false, () -> {});
    assertThat(kept[0].triangleCount()).as("a saved frame has not waited").isEqualTo(inDraft);

    drawFrame(window, true, () -> MeshOrigin.noteShown(kept[0]));
    assertThat(window.remark()).contains("draft");
    drawFrame(window, false, () -> {});
    assertThat(kept[0].triangleCount())
        .isNotEqualTo(inDraft)
        .isEqualTo(ring.mesh(tolerance[0]).triangleCount());
  }

  private static void drawFrame(SolidMeshes window, boolean live, Runnable draw) {
    window.beginFrame(live);
    draw.run();
    window.endFrame();
  }

  @Test
  void coloursKeepTheirBorders() {
    Solid slab = Solid.box(2, 1, 1).colored((x, y, z) -> x + 0.5f * y > 0.3f ? 0xff0000 : 0x0000ff);
    Solid solid = slab.union(Solid.cylinder(0.2f, 2).colored(0x00ff00).move(-0.5f, 0, 0));
    Mesh mesh = solid.mesh(0.002f);
    assertThat(new MeshAudit(mesh).faults()).isEmpty();
    double[] areas = new double[3];
    for (int at = 0; at < 3 * mesh.triangleCount(); at++) {
      int channel = Integer.numberOfTrailingZeros(mesh.colors[mesh.corners[at]]) / 8;
      areas[channel] += mesh.faceNormal(at / 3, new double[3]) / 3;
    }
    assertThat(areas[2]).isCloseTo(1 + 4 * 0.7, withinPercentage(0.5));
    assertThat(areas[1]).isCloseTo(Math.PI * (0.4 + 0.08), withinPercentage(1));
    assertThat(mesh.triangleCount()).isLessThan(3000);
  }

  @Test
  void aSolidWithNoEndOrATinyToleranceIsRefusedWithACure() {
    assertThatThrownBy(() -> Solid.plane().mesh())
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("endless", "intersect it with a box");
    assertThatThrownBy(() -> PART.mesh(0)).hasMessageContaining("above 0");
    assertThatThrownBy(() -> PART.mesh(1e-9f)).hasMessageContaining("use mesh(0.0007f)");
    assertThat(Solid.box(40, 10, 20).mesh(0.0007f).volume()).isCloseTo(8000, within(0.1));
    Solid foam = Solid.gyroid(0.3f, 0.05f).intersection(Solid.sphere(1));
    assertThatThrownBy(() -> foam.mesh(2e-5f))
        .hasMessageMatching(".* would take over .* million triangles.*; use mesh\\(0\\.0.*f\\).*");
    assertThat(Solid.sphere(1).difference(Solid.sphere(2)).mesh().triangleCount()).isZero();
  }
}
