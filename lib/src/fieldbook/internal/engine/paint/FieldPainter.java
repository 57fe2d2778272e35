package fieldbook.internal.engine.paint;

import fieldbook.base.Picture;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.PictureExtras;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.BallField;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.BlockSearch;
import fieldbook.internal.engine.field.FieldReader;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.internal.engine.mesh.MarchingSquares;
import fieldbook.paint.Look;
import fieldbook.paint.Painter;
import fieldbook.paint.Scan;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** The {@link Painter} that the stage hands out, with what the inspector asks of it. */
public final class FieldPainter extends Computation implements Painter {
  private static final Field NOTHING = (x, y, z) -> 0;

  private final Lattice lattice = new Lattice();
  private final Batch[] batches;
  private final BlockSearch blocks;
  private final Shading shading = new Shading();
  private final DomeShader domes;
  private final ContourMap map = new ContourMap();
  private final Picture picture = new Picture();
  private final AtomicLong samples = new AtomicLong();
  private final Runnable work = this::work;
  private final Workers.Job job = this::paintShare;
  private Field field = NOTHING;
  private final FieldReader reader = new FieldReader();
  private Look look = Look.CLASSIC;
  private Scan scan = Scan.FAST;
  private float threshold = 1;
  private Background background = Background.NIGHT;
  private boolean plain;
  private boolean domed;
  private float cell = 12;
  private float zoom = 1;
  private int density = 1;
  private int shares;

  public FieldPainter(Workers workers) {
    super(workers);
    batches = Batch.forEach(workers);
    blocks = new BlockSearch(workers, lattice, batches);
    domes = new DomeShader(workers, lattice);
  }

  /** Sets the picture's size in the field's units, and how many pixels make one unit. */
  public FieldPainter size(int width, int height, int density) {
    this.density = density;
    picture.resize(width * density, height * density);
    return this;
  }

  @Override
  public FieldPainter cell(float size) {
    Limits.check("cell", size, 1, Limits.PIXELS_A_SIDE);
    cell = size;
    return this;
  }

  /** Sets how much larger the picture is than the one whose pixels cells and lines are given in. */
  public FieldPainter zoom(float zoom) {
    this.zoom = zoom;
    return this;
  }

  /** Sets what it paints on, and whether lava is lit ball by ball. */
  public FieldPainter style(Background background, boolean plain) {
    this.background = background;
    this.plain = plain;
    return this;
  }

  /** The side of a cell in this picture. */
  public float zoomedCell() {
    return Math.max(1, cell * zoom);
  }

  @Override
  public Picture paint(Field field, float threshold, Look look) {
    return paint(field, threshold, look, Scan.FAST);
  }

  @Override
  public Picture paint(Field field, float threshold, Look look, Scan scan) {
    this.field = field;
    this.threshold = threshold;
    this.look = look;
    this.scan = scan;
    runTimed(work);
    return picture;
  }

  private void work() {
    samples.set(0);
    PictureExtras.setAlphaMode(picture, background.color == 0 ? AlphaMode.CLEAR : AlphaMode.OPAQUE);
    PictureExtras.setLines(picture, look == Look.CONTOURS ? map : null);
    BatchField searched =
        reader.inPicture(
            field,
            (float) picture.width() / density,
            (float) picture.height() / density,
            1 + zoomedCell());
    workers.keepOrder(FieldReader.shadingMayHaveSideEffects(searched));
    if (look == Look.CONTOURS) {
      Field sampled = scan == Scan.DIRECT ? (x, y, z) -> field.at(x, y, z) : searched;
      map.colors(background, background.heatMapColors(field));
      samples.set(map.paint(sampled, threshold, zoomedCell(), zoom, density, picture, workers));
      return;
    }
    shading.prepare(look, searched, threshold, density, background);
    domed = look == Look.LAVA && !plain && DomeShader.appliesTo(searched, threshold);
    if (domed) {
      domes.prepare((BallField) searched, threshold, background, picture, density);
    } else {
      lattice.picture(picture.width(), picture.height(), 1f / density);
    }
    float floor = shading.floor();
    if (scan == Scan.DIRECT) {
      scanEveryPixel(floor);
    } else {
      samples.set(blocks.run(searched, Math.nextUp(floor)));
    }
    shares = workers.shares(picture.height());
    workers.run(shares, job);
  }

  private void scanEveryPixel(float floor) {
    for (int y = 0; y < lattice.ny; y++) {
      workers.checkDeadline();
      for (int x = 0; x < lattice.nx; x++) {
        if (field.at(lattice.place[x], lattice.place[y], 0) > floor) {
          Lattice.set(lattice.inside, lattice.row(y, 0), x, 1);
        }
      }
    }
    samples.set((long) lattice.nx * lattice.ny);
  }

  /** Each row is runs of backdrop between runs of pixels that the field has a say in. */
  private void paintShare(int share, int worker) {
    Batch batch = batches[worker];
    if (domed) {
      workers.checkDeadline();
      int cells = lattice.ny - 1;
      samples.addAndGet(
          domes.paint(
              Workers.shareStart(share, shares, cells),
              Workers.shareStart(share + 1, shares, cells),
              picture,
              batch,
              worker));
      return;
    }
    batch.count = 0;
    int width = picture.width();
    int[] pixels = picture.pixels();
    int end = Workers.shareStart(share + 1, shares, picture.height());
    for (int y = Workers.shareStart(share, shares, picture.height()); y < end; y++) {
      for (int x = 0; x < width; ) {
        int enter = lattice.next(x, y, true);
        Arrays.fill(pixels, y * width + x, y * width + enter, shading.backdrop());
        x = lattice.next(enter, y, false);
        if (look == Look.CLASSIC) {
          Arrays.fill(pixels, y * width + enter, y * width + x, background.ink);
        } else {
          gather(enter, x, y, batch);
        }
      }
    }
    flush(batch);
  }

  private void gather(int from, int to, int y, Batch batch) {
    for (int x = from; x < to; ) {
      int first = batch.count;
      int count = Math.min(to - x, Batch.CAPACITY - first);
      System.arraycopy(lattice.place, x, batch.x, first, count);
      Arrays.fill(batch.y, first, first + count, lattice.place[y]);
      for (int n = 0, pixel = y * picture.width() + x; n < count; n++) {
        batch.tag[first + n] = pixel + n;
      }
      batch.count += count;
      x += count;
      if (batch.count == Batch.CAPACITY) {
        flush(batch);
      }
    }
  }

  private void flush(Batch batch) {
    workers.checkDeadline();
    Arrays.fill(batch.z, 0, batch.count, 0);
    shading.shade(batch, picture.pixels());
    samples.addAndGet(batch.count);
    batch.count = 0;
  }

  /** The last picture's field. */
  public Field field() {
    return field;
  }

  public float threshold() {
    return threshold;
  }

  public Look look() {
    return look;
  }

  public float cell() {
    return cell;
  }

  /** The samples behind the last {@link Look#CONTOURS} picture. */
  public MarchingSquares squares() {
    return map.squares;
  }

  @Override
  public void count(Map<String, Long> counters) {
    counters.merge("samplesTaken", samples.get(), Long::sum);
  }

  @Override
  public String remark() {
    if (field == NOTHING) {
      return "";
    }
    return Words.of(scan) + reader.remark();
  }

  @Override
  public List<Rerun> reruns() {
    FieldPainter copy =
        new FieldPainter(workers)
            .size(picture.width() / density, picture.height() / density, density)
            .cell(cell)
            .zoom(zoom)
            .style(background, plain);
    return Arrays.stream(Scan.values())
        .map(
            method ->
                new Rerun(
                    Words.of(method),
                    copy,
                    () -> copy.paint(field, threshold, look, method),
                    () -> copy.picture.pixels().clone()))
        .toList();
  }
}
