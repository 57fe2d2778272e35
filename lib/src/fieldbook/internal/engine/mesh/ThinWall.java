package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.TriangleTree;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * A part of a print that is too thin for most printers. All is in millimetres.
 *
 * @param area that of one of its two sides
 */
public record ThinWall(Vec3 place, double thickness, double area) {
  /** Two lines of the usual nozzle. */
  public static final double THINNEST = 0.8;

  /** A wall that was drawn at exactly the limit may measure this much less. */
  private static final double ROUNDING = 0.005;

  /** The two sides of a wall face opposite ways, to within 30 degrees. Those of an edge do not. */
  private static final double OPPOSITE = -0.866;

  private static final double LEAST_AREA = 0.5;
  private static final double AREA_FOR_A_RAY = 0.1;
  private static final int MOST_RAYS = 100_000;

  private record Block(int x, int y, int z) {}

  /** Sends rays inward from all over the surface. The thinnest wall comes first. */
  static List<ThinWall> find(TriangleTree mesh, double totalArea) {
    double areaEach = Math.max(AREA_FOR_A_RAY, totalArea / MOST_RAYS);
    double blockSide = Math.max(2 * THINNEST, 4 * Math.sqrt(areaEach));
    SplittableRandom random = new SplittableRandom(1);
    Map<Block, List<ThinWall>> blocks = new LinkedHashMap<>();
    double owed = 0;
    for (int t = 0; t < mesh.size(); t++) {
      Triangle triangle = mesh.triangle(t);
      Vec3 normal = triangle.areaNormal().unit();
      for (owed += triangle.areaNormal().length() / 2; owed >= areaEach; owed -= areaEach) {
        Vec3 onSide = triangle.b().toward(triangle.c(), random.nextDouble());
        Vec3 point = triangle.a().toward(onSide, Math.sqrt(random.nextDouble()));
        int hit = mesh.firstHit(point, normal.times(-1), THINNEST - ROUNDING, t);
        if (hit >= 0 && mesh.triangle(hit).areaNormal().unit().dot(normal) < OPPOSITE) {
          double thickness = mesh.triangle(hit).alongRay(point, normal.times(-1));
          blocks
              .computeIfAbsent(blockAt(point, blockSide), absent -> new ArrayList<>())
              .add(new ThinWall(point, thickness, areaEach / 2));
        }
      }
    }
    List<ThinWall> walls = new ArrayList<>();
    while (!blocks.isEmpty()) {
      walls.add(joined(takeNeighbours(blocks)));
    }
    return walls.stream()
        .filter(wall -> wall.area() >= LEAST_AREA)
        .sorted(Comparator.comparingDouble(ThinWall::thickness))
        .toList();
  }

  private static Block blockAt(Vec3 point, double side) {
    return new Block(
        (int) Math.floor(point.x() / side),
        (int) Math.floor(point.y() / side),
        (int) Math.floor(point.z() / side));
  }

  /** Takes out the spots of one block, and of all blocks that are joined to it. */
  private static List<ThinWall> takeNeighbours(Map<Block, List<ThinWall>> blocks) {
    List<ThinWall> spots = new ArrayList<>();
    Deque<Block> waiting = new ArrayDeque<>(List.of(blocks.keySet().iterator().next()));
    while (!waiting.isEmpty()) {
      Block block = waiting.pop();
      List<ThinWall> own = blocks.remove(block);
      if (own != null) {
        spots.addAll(own);
        for (int n = 0; n < 27; n++) {
          waiting.push(
              new Block(block.x + n % 3 - 1, block.y + n / 3 % 3 - 1, block.z + n / 9 - 1));
        }
      }
    }
    return spots;
  }

  /** A wall is named by the spot in it that has the median thickness. */
  private static ThinWall joined(List<ThinWall> spots) {
    spots.sort(Comparator.comparingDouble(ThinWall::thickness));
    ThinWall median = spots.get(spots.size() / 2);
    return new ThinWall(median.place(), median.thickness(), spots.size() * median.area());
  }
}
