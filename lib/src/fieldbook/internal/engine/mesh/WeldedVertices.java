package fieldbook.internal.engine.mesh;

import fieldbook.mesh.Mesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Numbers the places of a mesh's vertices. On a sharp edge or a border between colours, a mesh has
 * several vertices at one place. A slicer must be given them as one, or it sees a crack.
 */
public final class WeldedVertices {
  private record Place(float x, float y, float z) {}

  private final int[] places;
  private final int[] firsts;

  public WeldedVertices(Mesh mesh) {
    Map<Place, Integer> numbers = new HashMap<>();
    places = new int[mesh.vertexCount()];
    int[] first = new int[places.length];
    for (int i = 0; i < places.length; i++) {
      int next = numbers.size();
      // Adding 0 turns -0 into 0.
      Integer known =
          numbers.putIfAbsent(new Place(mesh.x[i] + 0f, mesh.y[i] + 0f, mesh.z[i] + 0f), next);
      places[i] = known == null ? next : known;
      if (known == null) {
        first[next] = i;
      }
    }
    firsts = Arrays.copyOf(first, numbers.size());
  }

  /** How many places there are. */
  public int count() {
    return firsts.length;
  }

  public int placeOf(int vertex) {
    return places[vertex];
  }

  /** The first of the vertices at a place. */
  public int vertexAt(int place) {
    return firsts[place];
  }
}
