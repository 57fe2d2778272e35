package fieldbook.internal.engine.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Workers;
import fieldbook.mesh.Mesh;
import fieldbook.solid.Solid;
import fieldbook.support.Solids;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A mesh for a file loses no part in silence. A cell is 0.065 here. */
class CheckedMeshTest {
  private static final Workers WORKERS = new Workers(2);
  private static final Solid BASE = Solid.box(1.6f, 0.4f, 1.6f).move(0, -0.6f, 0);

  private static Mesh mesh(Field field) {
    return new SurfaceExtractor(WORKERS).extract(field, 0, 32);
  }

  private static CheckedMesh checked(Field field) {
    return CheckedMesh.of(mesh(field), 100, WORKERS);
  }

  static Stream<Arguments> thin() {
    Solid fin = Solid.box(0.03f, 1.4f, 1.2f);
    Field steps = (x, y, z) -> Math.abs(x) < 0.02 && Math.max(y * y, z * z) < 0.49f ? 1 : -1;
    return Stream.of(
        Arguments.of("a fin", BASE.union(fin), 0.7f, 2),
        Arguments.of("a fin at a slant", BASE.union(fin.turnY(0.5f)), 0.7f, 2),
        Arguments.of("a low rib", BASE.union(fin.move(0, -1, 0).intersection(box(1.6f))), -0.3f, 2),
        Arguments.of("a wire", BASE.union(Solid.cylinder(0.02f, 1.4f)), 0.7f, 2),
        Arguments.of("a dot", BASE.union(Solid.sphere(0.02f).move(0, 0.52f, 0)), 0.54f, 4),
        Arguments.of("a square dot", BASE.union(box(0.04f).move(0, 0.52f, 0)), 0.54f, 4),
        Arguments.of("a thin shell", Solid.sphere(0.7f).shell(0.03f), 0.7f, 4),
        Arguments.of("a pinhole", BASE.difference(Solid.cylinder(0.02f, 3)), -0.4f, 0),
        Arguments.of("a slit", BASE.difference(Solid.box(0.03f, 3, 3)), -0.4f, 4),
        Arguments.of("a solid in metres", Solid.box(0.04f, 0.02f, 0.01f), 0.01f, 2),
        Arguments.of("a field with no slope", steps, 0.7f, 2));
  }

  private static Solid box(float side) {
    return Solid.box(side, side, side);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("thin")
  void whatIsThinnerThanACellIsKept(String name, Field field, float top, int euler) {
    CheckedMesh checked = checked(field);
    assertThat(checked.mesh().bounds().maxY()).isCloseTo(top, within(0.01f));
    assertThat(Solids.assertSolid(checked.mesh())).as("Euler's number").isEqualTo(euler);
    assertThat(checked.notes()).singleElement().asString().contains("finer grid");
  }

  static Stream<Solid> ordinary() {
    return Stream.of(
        Solid.cone(0.5f, 1.4f).turnZ(0.3f),
        box(1).turnX(0.4f).turnY(1),
        box(2),
        box(1).difference(Solid.cylinder(0.3f, 1)),
        BASE.union(Solid.sphere(0.4f)),
        Solid.sphere(0.8f).difference(Solid.sphere(0.7f).move(0.4f, 0, 0)));
  }

  @ParameterizedTest
  @MethodSource("ordinary")
  void sharpEdgesAndFacesThatTouchChangeNothing(Solid solid) {
    Mesh mesh = mesh(solid);
    CheckedMesh checked = CheckedMesh.of(mesh, 100, WORKERS);
    assertThat(checked.notes()).isEmpty();
    assertThat(checked.mesh()).isSameAs(mesh);
  }

  @Test
  void aPartTooThinForAnyGridIsRefusedWithItsPlace() {
    Solid foil = Solid.box(0.0001f, 0.2f, 0.2f).move(0.5f, 0.5f, 0);
    assertThatThrownBy(() -> checked(Solid.sphere(0.1f).move(-0.8f, 0, 0).union(foil)))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("near (0.5, ", "0.0001 thick");
  }

  @Test
  void aMeshThatTheSketchHasChangedIsWrittenAsItIs() {
    Mesh mesh = mesh(BASE.union(Solid.box(0.03f, 1.4f, 1.2f)));
    mesh.y[0] -= 0.1f;
    assertThat(CheckedMesh.of(mesh, 0, WORKERS).mesh()).isSameAs(mesh);
  }

  @Test
  void whatIsCutOrCannotBeCheckedIsSaid() {
    assertThat(checked(Solid.plane()).notes()).singleElement().asString().contains("Solid.box()");
    assertThat(checked((x, y, z) -> 1.2f - x * x - y * y - z * z).notes())
        .singleElement()
        .asString()
        .contains("cut off", "Solid.of(field)");
    Random dice = new Random(1);
    assertThat(checked((x, y, z) -> dice.nextFloat() / 99 + 0.5f - x * x - y * y - z * z).notes())
        .singleElement()
        .asString()
        .contains("cannot check", "nextFloat");
  }

  static Stream<Arguments> empty() {
    return Stream.of(
        Arguments.of(Solid.sphere(0.5f), 1, "the surface of a Solid is at 0"),
        Arguments.of(box(1).intersection(box(1).move(3, 0, 0)), 0, "do not overlap"),
        Arguments.of(box(1).difference(box(1.5f)), 0, "removes all of it"),
        Arguments.of((Field) (x, y, z) -> (float) Math.sqrt(-2 - x), 0, "NaN"),
        Arguments.of((Field) (x, y, z) -> x - 5, 0, "only to about -4"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("empty")
  void anEmptyMeshNamesItsCause(Field field, float threshold, String cause) {
    SurfaceExtractor cubes = new SurfaceExtractor(WORKERS);
    Mesh mesh = cubes.extract(field, threshold, 32);
    assertThat(cubes.remark()).contains(cause);
    assertThatThrownBy(() -> CheckedMesh.of(mesh, 0, WORKERS))
        .hasMessageContainingAll("the mesh is empty", cause);
  }
}
