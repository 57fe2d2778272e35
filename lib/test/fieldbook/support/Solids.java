package fieldbook.support;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.mesh.Mesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks of a mesh, as a reader of an STL would make them: after welding vertices by position. */
public final class Solids {
  private Solids() {}

  /**
   * Asserts that it is closed, manifold and wound outward, and returns its Euler characteristic.
   */
  public static int assertSolid(Mesh mesh) {
    Set<List<Float>> places = new HashSet<>();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      places.add(List.of(mesh.x[i] + 0f, mesh.y[i] + 0f, mesh.z[i] + 0f));
    }
    assertThat(places.size()).as("vertices after welding").isEqualTo(mesh.vertexCount());
    // For each vertex, which neighbour follows which on the way round it.
    List<Map<Integer, Integer>> fans =
        Stream.<Map<Integer, Integer>>generate(HashMap::new).limit(mesh.vertexCount()).toList();
    double[] normal = new double[3];
    for (int t = 0; t < mesh.triangleCount(); t++) {
      require(mesh.faceNormal(t, normal) > 0, "a face has no area");
      for (int c = 0; c < 3; c++) {
        require(
            fans.get(mesh.corners[3 * t + c])
                    .put(mesh.corners[3 * t + (c + 1) % 3], mesh.corners[3 * t + (c + 2) % 3])
                == null,
            "an edge is used twice in one direction");
      }
    }
    for (Map<Integer, Integer> fan : fans) {
      require(!fan.isEmpty(), "a vertex is unused");
      int first = fan.keySet().iterator().next();
      int length = 1;
      for (Integer at = fan.get(first); !Objects.equals(at, first); at = fan.get(at), length++) {
        require(at != null && length < fan.size(), "the surface is open");
      }
      require(length == fan.size(), "two sheets pinch at a vertex");
    }
    require(mesh.triangleCount() == 0 || mesh.volume() > 0, "it is inside out");
    return mesh.vertexCount() - mesh.triangleCount() / 2;
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new AssertionError(fault);
    }
  }

  /** Everything in a mesh, bit for bit. */
  public static int[] bits(Mesh mesh) {
    IntStream floats =
        Stream.of(mesh.x, mesh.y, mesh.z, mesh.nx, mesh.ny, mesh.nz)
            .flatMapToInt(
                axis ->
                    IntStream.range(0, mesh.vertexCount()).map(i -> Float.floatToIntBits(axis[i])));
    return IntStream.concat(
            floats,
            IntStream.concat(
                Arrays.stream(mesh.colors, 0, mesh.colored ? mesh.vertexCount() : 0),
                Arrays.stream(mesh.corners, 0, 3 * mesh.triangleCount())))
        .toArray();
  }
}
