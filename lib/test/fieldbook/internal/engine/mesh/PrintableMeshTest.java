package fieldbook.internal.engine.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.solid.Solid;
import fieldbook.support.Solids;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PrintableMeshTest {
  @Test
  void crumbsGoWithTheirCavitiesAndTheRestStandsUpright() {
    Solid hollow = Solid.cone(0.6f, 1.2f).difference(Solid.sphere(0.04f));
    Solid crumb = Solid.sphere(0.07f).shell(0.04f).move(0.8f, -0.85f, 0);
    Solid second = Solid.sphere(0.15f).move(0, 0.3f, 0.42f);
    Mesh source = new MarchingCubes().extract(hollow.union(crumb).union(second), 0, 128);
    PrintableMesh print = PrintableMesh.of(source, 3);
    assertThat(List.of(print.parts(), print.cavities(), print.crumbs())).containsExactly(2, 1, 1);
    assertThat(print.size())
        .allSatisfy(side -> assertThat(side).isBetween(2.9, 3.0001))
        .contains(3.0);
    double zoom = 3 / 1.2;
    assertThat(print.mesh().volume())
        .isCloseTo(Math.PI * (0.144 + 4 / 3.0 * 0.003375) * Math.pow(zoom, 3), withinPercentage(4));
    assertThat(print.crumbVolume())
        .isCloseTo(4 * Math.PI / 3 * (343e-6 - 27e-6) * Math.pow(zoom, 3), withinPercentage(8));
    Mesh mesh = print.mesh();
    Solids.assertSolid(mesh);
    assertThat(mesh.bounds().minZ()).isZero();
    assertThat(IntStream.range(0, mesh.vertexCount()).filter(i -> mesh.z[i] > 2.75))
        .as("the cone's point")
        .isNotEmpty()
        .allMatch(i -> Math.hypot(mesh.x[i], mesh.y[i]) < 0.2);
    assertThat(print.summary()).contains("2 parts with 1 cavity; dropped 1 crumb");
  }

  @Test
  void atItsActualSizeTheReportGivesTheBedAndNamesOnlyTheThinWall() {
    Solid plate = Solid.box(40, 3, 20).difference(Solid.cylinder(2.5f, 12));
    Solid thin = Solid.box(0.5f, 20, 10).move(12, 10, 0);
    Solid enough = Solid.box(0.8f, 20, 10).move(-12, 10, 0);
    Mesh mesh = plate.union(thin).union(enough).mesh(0.01f);
    PrintReport report = PrintReport.of(PrintableMesh.of(mesh, PrintSize.parse("it", "Actual")));
    assertThat(report.print().size()).containsExactly(40.0, 20.0, 21.5);
    assertThat(report.bed().touching()).isCloseTo(800 - Math.PI * 6.25, withinPercentage(0.05));
    assertThat(report.thinWalls()).hasSize(1);
    assertThat(report.thinWalls().get(0).area()).isCloseTo(185, withinPercentage(5));
    assertThat(report.text())
        .containsPattern("780 mm² touches the bed. A wall is .*: 0.5 mm near \\(1[12]\\.");
  }

  /** A slice at a height h through a ball of radius r has an area of π h (2 r - h). */
  @Test
  void aRoundBaseIsReportedAsBarelyTouching() {
    PrintReport report =
        PrintReport.of(PrintableMesh.of(Solid.sphere(5).mesh(0.005f), PrintSize.ACTUAL));
    assertThat(report.bed().touching()).isCloseTo(Math.PI * 0.1 * 9.9, withinPercentage(6));
    assertThat(report.bed().covered()).isCloseTo(Math.PI * 25, withinPercentage(1));
    assertThat(report.text()).endsWith("it may need supports or a flatter base.");
  }

  /** The speck would make the print wider, and so all else smaller, if it were counted. */
  @Test
  void onlyWhatIsTooSmallToPrintIsDropped() {
    Solid dot = Solid.sphere(0.03f).move(0, 0.57f, 0);
    Solid speck = Solid.sphere(0.016f).move(0.95f, 0, 0);
    Mesh source = new MarchingCubes().extract(Solid.box(1, 1, 1).union(dot).union(speck), 0, 128);
    PrintableMesh small = PrintableMesh.of(source, 11);
    assertThat(List.of(small.parts(), small.crumbs())).containsExactly(2, 1);
    assertThat(small.size().get(0)).isCloseTo(10, withinPercentage(1));
    assertThat(PrintableMesh.of(source, 30).summary()).endsWith("3 parts; dropped nothing");
    assertThat(PrintableMesh.of(source, 0.1).parts()).isOne();
  }

  @Test
  void aSheetCannotBePrinted() {
    assertThatThrownBy(() -> PrintableMesh.of(new Mesh().fromHeights(new float[3][3]), 10))
        .hasMessageContaining("not closed");
  }
}
