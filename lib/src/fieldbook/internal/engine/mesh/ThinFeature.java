package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.mesh.Mesh;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A part or a gap that a grid has missed. Its sizes are in the field's own units.
 *
 * @param place a point of it, written for a message
 * @param length how far it reaches along the axis where it is longest
 */
record ThinFeature(String place, double thickness, double length, boolean gap) {
  /** Spots belong together if they lie in neighbouring blocks of so many cells a side. */
  private static final int BLOCK = 2;

  /** A bump on the surface that spans no more cells than this is mere roughness. */
  private static final int BURR = 2;

  private record Block(int i, int j, int k, boolean gap) {}

  /** Gathers the spots that a search found into the features that they are spots of. */
  static List<ThinFeature> of(List<ThinSearch.Spot> spots, Extraction extraction) {
    double side = BLOCK * 2.0 / (extraction.samples() - 1);
    Map<Block, List<ThinSearch.Spot>> left = new LinkedHashMap<>();
    for (ThinSearch.Spot spot : spots) {
      Vec3 p = spot.place();
      Block block =
          new Block(
              (int) Math.floor(p.x() / side),
              (int) Math.floor(p.y() / side),
              (int) Math.floor(p.z() / side),
              spot.gap());
      left.computeIfAbsent(block, key -> new ArrayList<>()).add(spot);
    }
    List<ThinFeature> features = new ArrayList<>();
    while (!left.isEmpty()) {
      List<ThinSearch.Spot> connected = takeConnected(left);
      ThinFeature feature = measured(connected, extraction.cube());
      if (feature.length() > BURR * extraction.cell()
          || connected.stream().noneMatch(ThinSearch.Spot::attached)) {
        features.add(feature);
      }
    }
    return features;
  }

  /**
   * Pieces of the mesh that are large enough to be printed, but hardly larger than a cell. Most are
   * the tips of sharp edges, which have come loose only because the grid is coarse.
   */
  static List<ThinFeature> looseBits(Mesh mesh, Extraction extraction, double least) {
    GridCube cube = extraction.cube();
    List<ThinFeature> bits = new ArrayList<>();
    for (MeshComponents.Part part : MeshComponents.of(mesh)) {
      if (part.volume() > 0 && part.size() >= least && part.size() < BURR * extraction.cell()) {
        Vec3 middle =
            new Vec3(
                cube.toGrid(0, (float) part.box().middle(0)),
                cube.toGrid(1, (float) part.box().middle(1)),
                cube.toGrid(2, (float) part.box().middle(2)));
        bits.add(new ThinFeature(describe(middle, cube), part.size(), part.size(), false));
      }
    }
    return bits;
  }

  /** A flood fill from the first block that is left. */
  private static List<ThinSearch.Spot> takeConnected(Map<Block, List<ThinSearch.Spot>> left) {
    List<ThinSearch.Spot> taken = new ArrayList<>();
    List<Block> queue = new ArrayList<>(List.of(left.keySet().iterator().next()));
    for (int next = 0; next < queue.size(); next++) {
      Block block = queue.get(next);
      for (int n = 0; n < 27; n++) {
        Block near =
            new Block(block.i + n % 3 - 1, block.j + n / 3 % 3 - 1, block.k + n / 9 - 1, block.gap);
        List<ThinSearch.Spot> spots = left.remove(near);
        if (spots != null) {
          taken.addAll(spots);
          queue.add(near);
        }
      }
    }
    return taken;
  }

  private static ThinFeature measured(List<ThinSearch.Spot> spots, GridCube cube) {
    // The median, since a line that crosses it at a slant is longer, and one at its rim shorter.
    double thickness =
        spots.stream().mapToDouble(ThinSearch.Spot::thickness).sorted().toArray()[spots.size() / 2];
    double length = thickness;
    for (int axis = 0; axis < 3; axis++) {
      DoubleSummaryStatistics places = new DoubleSummaryStatistics();
      for (ThinSearch.Spot spot : spots) {
        places.accept(spot.place().get(axis));
      }
      length = Math.max(length, places.getMax() - places.getMin());
    }
    ThinSearch.Spot typical = spots.get(spots.size() / 2);
    return new ThinFeature(
        describe(typical.place(), cube),
        thickness * cube.half(),
        length * cube.half(),
        typical.gap());
  }

  /** A point in grid coordinates, written as a place in space for a message. */
  private static String describe(Vec3 point, GridCube cube) {
    double unit = Math.pow(10, Math.floor(Math.log10(cube.half() / 50)));
    return IntStream.range(0, 3)
        .mapToDouble(axis -> cube.toSpace(axis, (float) point.get(axis)))
        .mapToObj(place -> Words.number(unit * Math.round(place / unit), 7))
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
