package fieldbook.internal.engine.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.PrintableMesh;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.mesher.MeshAudit;
import fieldbook.internal.engine.mesher.SolidMesherTest;
import fieldbook.internal.output.files.MeshWriter;
import fieldbook.io.MeshFile;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import fieldbook.solid.Solid;
import java.awt.Font;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileSolidsTest {
  private static final String CUBE_CORNERS =
      "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nv 0 0 1\nv 2 0 1\nv 2 1 1\nv 0 1 1\n";
  private static final String FIVE_FACES =
      "f 1 4 3 2\nf 5/1/1 6/1/1 7/1/1 8/1/1\nf 1 2 6 5\nf 2 3 7 6 # a side\nf -6 -5 -1 -2\n";

  @TempDir Path folder;

  private Solid load(String name, String text) throws IOException {
    return Solid.load(Files.writeString(folder.resolve(name), text).toString());
  }

  /** A file's distances are slow to sample, so the grid is coarse. */
  private static Mesh mesh(Solid solid) {
    return SolidTest.mesh(solid, 56);
  }

  private static void assertVolume(Solid solid, double volume) {
    Mesh mesh = mesh(solid);
    assertThat(mesh.volume()).isCloseTo(volume, withinPercentage(1.5));
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(1));
    assertThat(cubes.extract(solid, 0, 20).triangleCount())
        .isEqualTo(cubes.extract(solid, 0, 20, Search.ALL).triangleCount());
  }

  /** The last face is turned the wrong way in the second. */
  @ParameterizedTest
  @ValueSource(strings = {"f 4 1 5 8", "f 8 5 1 4"})
  void anObjAsPeopleSaveIt(String last) throws IOException {
    Solid box = load("A.OBJ", "\uFEFF" + (CUBE_CORNERS + FIVE_FACES + last).replace("\n", "\r\n"));
    assertVolume(box, 1.8 * 0.9 * 0.9);
    assertThat(box.at(0.1f, 0.2f, 0)).isCloseTo(0.25f, within(0.005f));
  }

  @Test
  void anStlComesBackAsTheSolidThatItWas() throws IOException {
    Path file = folder.resolve("ring.stl");
    MeshFile.write(new MarchingCubes().extract(Solid.torus(0.6f, 0.3f), 0, 36), file, 50);
    assertVolume(Solid.load(file.toString()), 2 * Math.PI * Math.PI * 0.6 * 0.09);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 9000));
    assertThatThrownBy(() -> Solid.load(file.toString()))
        .hasMessageContainingAll("ring.stl", "cut short");
    String facets =
        Stream.of(
                "0 0 0,0 1 0,1 0 0",
                "0 0 0,1 0 0,0 0 1",
                "-0 0 0,0 0 1,0 1 0",
                "1 0 0,0 1 0,0 0 1.0E+00")
            .map(
                face ->
                    "facet normal 0 0 0\n outer loop\n\tvertex "
                        + face.replace(",", "\n\tvertex ")
                        + "\n endloop\nendfacet\n")
            .collect(Collectors.joining());
    assertVolume(load("text.stl", "solid a\n" + facets + "endsolid a"), Math.pow(1.8, 3) / 6);
  }

  @Test
  void drawingsPicturesAndWordsHaveTheirOutlinesAndStandUpright() throws IOException {
    Solid ring =
        load(
            "o.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'><circle cx='9' cy='10' r='6' fill='none' stroke='gold' stroke-width='6'/></svg>");
    assertVolume(ring.extrude(0.5f), Math.PI * (0.81 - 0.09) * 0.5);
    Picture picture = new Picture(60, 40);
    Arrays.setAll(picture.pixels(), i -> i % 60 < 10 || i / 60 >= 30 ? 0xff202060 : 0xffe0e0a0);
    Solid corner = Solid.image(picture);
    assertVolume(corner.extrude(0.5f), (0.3 * 1.2 + 1.5 * 0.3) * 0.5);
    for (Solid letterL : List.of(corner, Solid.text("L"))) {
      assertThat(letterL.at(0.3f, 0.4f, 0)).isNegative();
      assertThat(mesh(letterL.extrude(0.2f).intersection(Solid.plane())).volume())
          .isGreaterThan(mesh(letterL.extrude(0.2f).difference(Solid.plane())).volume());
    }
    Mesh eight = mesh(Solid.text("8").extrude(0.3f));
    assertThat(eight.vertexCount() - eight.triangleCount() / 2)
        .as("Euler's number for two holes")
        .isEqualTo(-2);
    assertThat(mesh(Solid.text(" ").extrude(1)).triangleCount()).isZero();
  }

  @Test
  void aConcaveFaceKeepsItsNotch() throws IOException {
    Files.writeString(
        folder.resolve("ell.obj"),
        """
        v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0
        v 2 1 1\nv 1 1 1\nv 1 2 1\nv 0 2 1\nv 0 0 1\nv 2 0 1
        f 6 5 4 3 2 1\nf 7 8 9 10 11 12
        f 1 2 8 7\nf 2 3 9 8\nf 3 4 10 9\nf 4 5 11 10\nf 5 6 12 11\nf 6 1 7 12
        """);
    Solid ell = Solid.load(folder.resolve("data/ell.obj").toString()).grow(0.05f);
    assertThat(ell.at(0.2f, 0.2f, 0.45f)).isCloseTo(-0.15f, within(0.01f));
    Mesh mesh = new MarchingCubes().extract(ell, 0, 72);
    assertThat(PrintableMesh.of(mesh, 100).mesh().volume() / 1000).isCloseTo(407, within(1.0));
  }

  @Test
  void aFoilKeepsItsThickness() throws IOException {
    String foil = CUBE_CORNERS.replace(" 1\n", " 0.001\n");
    Solid loaded = load("foil.obj", foil + FIVE_FACES + "f 4 1 5 8");
    for (float x = -0.85f; x < 0.85f; x += 0.013f) {
      assertThat(loaded.at(x, x / 2, 0)).isPositive();
      assertThat(loaded.at(x, x / 2, 0.0005f)).isNegative();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.stl", "a.obj"})
  void aPrintThatIsLoadedAgainStandsTheSameWayUp(String name) {
    Solid leaning = Solid.cone(0.4f, 1.6f).union(Solid.sphere(0.2f).move(0.3f, -0.5f, 0.5f));
    PrintableMesh first = PrintableMesh.of(new MarchingCubes().extract(leaning, 0, 32), 50);
    MeshWriter.write(first, folder.resolve(name));
    Solid loaded = Solid.load(folder.resolve(name).toString());
    PrintableMesh second = PrintableMesh.of(new MarchingCubes().extract(loaded, 0, 48), 50);
    for (int axis = 0; axis < 3; axis++) {
      assertThat(second.size().get(axis)).isCloseTo(first.size().get(axis), within(2.0));
    }
    Bounds base = SolidTest.mesh(loaded.intersection(Solid.plane()), 24).bounds();
    Bounds tip = SolidTest.mesh(loaded.difference(Solid.plane()), 24).bounds();
    assertThat(base.maxZ()).as("the ball, low down and in front").isGreaterThan(tip.maxZ() + 0.4f);
  }

  @Test
  void aThinFinOnALongBarSurvivesAtItsTrueSize() {
    Solid bar = Solid.box(200, 10, 10).union(Solid.box(0.8f, 30, 8).move(31, 15, 0));
    Mesh saved = bar.turnX(0.3f).move(5, 6, 7).mesh();
    MeshFile.write(saved, folder.resolve("bar.stl"));
    Solid loaded = Solid.loadTrueSize(folder.resolve("bar.stl").toString());
    Mesh mesh = loaded.mesh();
    assertThat(mesh.volume()).isCloseTo(20_000 + 0.8 * 25 * 8, within(0.5));
    assertThat(mesh.bounds().maxX()).isCloseTo(105, within(0.001f));
    MeshAudit audit = new MeshAudit(mesh);
    assertThat(audit.faults()).isEmpty();
    for (int i = 0; i < saved.vertexCount(); i++) {
      assertThat(audit.distance(new double[] {saved.x[i], saved.y[i], saved.z[i]}))
          .isLessThan(0.01);
    }
  }

  @Test
  void aDrawingKeepsItsCornersItsWhiteHolesAndItsMillimetres() throws IOException {
    String svg =
        "<svg xmlns='http://www.w3.org/2000/svg' width='60mm' height='40mm' viewBox='0 0 6 4'>"
            + "<path d='M1 1H5V3H1Z'/><path d='M2 2H4V3.5H2Z' fill='red'/>"
            + "<g transform='translate(1.5 1.5)'><rect width='1' height='0.01' fill='#fff'/></g></svg>";
    Path file = Files.writeString(folder.resolve("a.svg"), svg);
    Mesh mesh = Solid.loadTrueSize(file.toString()).extrude(2).mesh(0.02f);
    assertThat(mesh.bounds().maxX()).isCloseTo(20, within(0.001f));
    assertThat(mesh.volume()).isCloseTo(2 * (800 + 100 - 1), within(0.05));
    assertThat(mesh.triangleCount()).isLessThan(80);
  }

  @Test
  void aDrawingWithAMaskIsTracedAsItLooks() throws IOException {
    Solid masked =
        load(
            "m.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'><mask id='m'>"
                + "<rect width='4' height='1' fill='#fff'/></mask>"
                + "<rect width='4' height='4' mask='url(#m)'/></svg>");
    assertVolume(masked.extrude(1), 1.8 * 0.45);
  }

  @Test
  void lettersHaveTheirHeightAndTheDistancesOfTheirOutline() {
    Mesh mesh = Solid.text("H", 6).extrude(1).mesh();
    assertThat(mesh.bounds().maxY() - mesh.bounds().minY()).isCloseTo(6, within(0.001f));
    assertThat(mesh.triangleCount()).as("twelve corners at each end").isBetween(44, 52);
    SolidMesherTest.assertKeepsPromises(Solid.text("g4").extrude(0.3f).turnX(0.4f), 0.01f, 1.2);
  }

  /** Search.ALL takes differences of the solid's own code, and the fast search follows tangents. */
  @Test
  void theNormalsOfTwoTurnedWordsAreThoseOfTheirOwnCode() {
    Solid first = Solid.text("So").extrude(0.2f).grow(0.05f).turnY(0.4f);
    Solid both = first.union(Solid.text("O").extrude(0.2f).grow(0.05f).turnX(1).scale(0.7f), 0.1f);
    Mesh fast = new MarchingCubes().extract(both, 0, 48);
    Mesh all = new MarchingCubes().extract(both, 0, 48, Search.ALL);
    assertThat(fast.vertexCount()).isEqualTo(all.vertexCount()).isGreaterThan(2500);
    int off = 0;
    for (int i = 0; i < all.vertexCount(); i++) {
      off +=
          fast.nx[i] * all.nx[i] + fast.ny[i] * all.ny[i] + fast.nz[i] * all.nz[i] < 0.999 ? 1 : 0;
    }
    assertThat(off).as("only those on a crease may differ").isLessThan(all.vertexCount() / 100);
  }

  /** No font has a character that Unicode has set aside for ever. */
  @Test
  void aCharacterThatNoFontHasIsNamed() {
    assertThatThrownBy(() -> Solid.text("a" + Character.toString(0xfdd0)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("U+FDD0");
  }

  @Test
  void aCharacterIsEitherDrawnOrRefusedAndNeverAnEmptyBox() {
    if (new Font(Font.DIALOG, Font.BOLD, 1).canDisplay('水')) {
      Mesh water = mesh(Solid.text("水").extrude(0.3f));
      assertThat(water.vertexCount() - water.triangleCount() / 2).as("no hole").isPositive();
    } else {
      assertThatThrownBy(() -> Solid.text("水火")).hasMessageContainingAll("'水'", "U+6C34");
    }
  }

  @Test
  void onlyTheMissingCharacterComesFromAnotherFont() {
    Font own = Outlines.font();
    assertThat(own.canDisplay('♞')).isFalse();
    assumeTrue(new Font(Font.DIALOG, Font.BOLD, 1).canDisplay('♞'), "no font has a knight");
    Rectangle2D alone = Lettering.outline("W", own).getBounds2D();
    Area mixed = new Area(Lettering.outline("W   ♞", own));
    double left = mixed.getBounds2D().getMinX();
    mixed.intersect(new Area(new Rectangle2D.Double(left, -200, alone.getWidth() + 20, 400)));
    assertThat(mixed.getBounds2D().getWidth()).isCloseTo(alone.getWidth(), within(0.01));
    assertThat(mixed.getBounds2D().getHeight()).isCloseTo(alone.getHeight(), within(0.01));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of("a.obj", CUBE_CORNERS + FIVE_FACES, "not closed: 4 of its edges"),
        Arguments.of("a.obj", CUBE_CORNERS + "f 1 2 99", "line 9: there is no vertex 99"),
        Arguments.of("a.obj", "v 0,5 1 1", "decimal comma"),
        Arguments.of("a.obj", "", "no triangles"),
        Arguments.of("a.stl", "<html>", "not an STL"),
        Arguments.of("a.svg", "<svg xmlns='http://www.w3.org/2000/svg'><path", "damaged"),
        Arguments.of(
            "a.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>",
            "paints nothing"),
        Arguments.of("a.svg", " ".repeat(11 << 20), "past the limit of 10"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("faults")
  void aFaultyFileIsRefusedByName(String name, String text, String cause) {
    assertThatThrownBy(() -> load(name, text))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(name, cause);
  }
}
