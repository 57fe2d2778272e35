package fieldbook.internal.stage.effects;

import fieldbook.effect.Inspection;
import fieldbook.effect.Marks;
import fieldbook.effect.Pen;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.mesh.GridCube;
import fieldbook.mesh.Cube;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import processing.core.PVector;

/** Draws the blocks that the fast search settles by their bounds, round by round, on one plane. */
final class BlockOverlay {
  /** What the bounds say of a block. */
  enum Fate {
    OUTSIDE(Pen.BLUE, "proved outside"),
    INSIDE(Pen.TEXT, "proved inside"),
    IN_DOUBT(Pen.AMBER, "still in doubt");

    final int color;
    final String words;

    Fate(int color, String words) {
      this.color = color;
      this.words = words;
    }
  }

  /** So many samples a side, from sample (i, j, k). */
  record Block(int i, int j, int k, int size, Fate fate) {}

  private static final int SMALLEST = 4;

  private final BatchField field;
  private final float threshold;
  private final float origin;
  private final float spacing;
  private final int columns;
  private final int rows;
  private final boolean flat;
  private final Batch batch = new Batch();
  private GridCube cube = GridCube.UNIT;

  /** Sample n lies at {@code origin + n * spacing} along each axis. */
  BlockOverlay(
      Field field,
      float threshold,
      float origin,
      float spacing,
      int columns,
      int rows,
      boolean flat) {
    this.field = BatchField.of(field);
    this.threshold = threshold;
    this.origin = origin;
    this.spacing = spacing;
    this.columns = columns;
    this.rows = rows;
    this.flat = flat;
  }

  /** Says that the field is in the coordinates of a grid that covers this cube. */
  BlockOverlay over(GridCube covered) {
    cube = covered;
    return this;
  }

  /** The blocks that hold layer k, from {@code largest} down to {@code smallest} where in doubt. */
  List<Block> on(int k, int largest, int smallest) {
    List<Block> blocks = new ArrayList<>();
    for (int j = 0; j < rows; j += largest) {
      for (int i = 0; i < columns; i += largest) {
        subdivide(i, j, k, largest, smallest, blocks);
      }
    }
    return blocks;
  }

  private void subdivide(int i, int j, int layer, int size, int smallest, List<Block> blocks) {
    int k = layer - layer % size;
    float half = (size - 1) * spacing / 2;
    batch.count = 0;
    batch.add(place(i) + half, place(j) + half, flat ? 0 : place(k) + half, 0);
    field.bound(batch, half, flat ? 0 : half);
    Fate fate =
        batch.low[0] >= threshold
            ? Fate.INSIDE
            : batch.high[0] < threshold ? Fate.OUTSIDE : Fate.IN_DOUBT;
    if (fate != Fate.IN_DOUBT || size <= smallest) {
      blocks.add(new Block(i, j, k, size, fate));
      return;
    }
    for (int y = j; y < Math.min(rows, j + size); y += size / 2) {
      for (int x = i; x < Math.min(columns, i + size); x += size / 2) {
        subdivide(x, y, layer, size / 2, smallest, blocks);
      }
    }
  }

  private float place(float sample) {
    return origin + sample * spacing;
  }

  void show(Inspection look, int k, int largest) {
    int most = Integer.numberOfTrailingZeros(largest / SMALLEST);
    int halvings =
        look.slider("halvings", Math.min(most, 3), 0, most)
            .whole()
            .limit(0, most)
            .help("how often a block in doubt is cut")
            .getInt();
    List<Block> blocks = on(k, largest, largest >> halvings);
    Marks marks = flat ? look.window() : look;
    for (Fate fate : Fate.values()) {
      blocks.stream()
          .filter(block -> block.fate() == fate)
          .forEach(block -> outline(block, flat ? 0 : place(k), marks));
    }
    look.title(flat ? "Blocks of pixels" : "Blocks, where a plane cuts them");
    for (Fate fate : Fate.values()) {
      double samples =
          blocks.stream()
              .filter(block -> block.fate() == fate)
              .mapToDouble(
                  block ->
                      (double) Math.min(block.size(), columns - block.i())
                          * Math.min(block.size(), rows - block.j()))
              .sum();
      look.row(fate.words, Words.number(100 * samples / columns / rows, 3) + "%", fate.color);
    }
    look.note(
        field.isBounded()
            ? "Only the amber blocks are sampled."
            : "This field has no bounds, so every block is sampled.");
  }

  private void outline(Block block, float z, Marks marks) {
    IntFunction<PVector> corner =
        c ->
            new PVector(
                cube.toSpace(
                    0,
                    place(
                        Math.min(columns, block.i() + block.size() * Cube.offset(c % 4, 0))
                            - 0.5f)),
                cube.toSpace(
                    1,
                    place(Math.min(rows, block.j() + block.size() * Cube.offset(c % 4, 1)) - 0.5f)),
                cube.toSpace(2, z));
    for (int side = 0; side < 4; side++) {
      marks.line(corner.apply(side), corner.apply(side + 1), 1, block.fate().color);
    }
  }
}
