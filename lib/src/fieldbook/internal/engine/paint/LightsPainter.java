package fieldbook.internal.engine.paint;

import fieldbook.base.Picture;
import fieldbook.base.Swatches;
import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.PictureExtras;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.paint.Ladder;
import fieldbook.paint.Lights;
import fieldbook.paint.Ramp;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Paints {@link Lights}, by each method of the {@link Ladder}. */
public final class LightsPainter extends Computation implements Lights {

  private final Picture picture = PictureExtras.setAlphaMode(new Picture(), AlphaMode.LIGHT);
  private final EnergyRows[] groups = {new EnergyRows(), new EnergyRows(), new EnergyRows()};

  /** For each worker, a line of sums for each tint and one to spare. */
  private char[][][] lines = new char[0][][];

  /** One entry for each 16-bit sum, so that looking one up needs no check. */
  private final int[] colors = new int[1 << 16];

  private final Runnable work = this::work;
  private final Workers.Job job = this::paintShare;
  private EnergyRows.Energies energies = new EnergyRows.Energies(0, 0, 0);
  private @Nullable Swatches filledFrom;
  private Swatches ramp = Ramp.CLASSIC;
  private Ladder method = Ladder.FAST;
  private float[] places = new float[32];
  private int count;
  private int width = 1;
  private int height = 1;
  private double scale = 1;
  private double energy;
  private int shares;

  public LightsPainter(Workers workers) {
    super(workers);
  }

  /** Sets the window's size. */
  public LightsPainter size(int width, int height) {
    this.width = width;
    this.height = height;
    return this;
  }

  @Override
  public void clear() {
    count = 0;
  }

  @Override
  public void add(float x, float y) {
    Limits.check("the number of lights", count + 1, 0, Limits.BALLS);
    if (2 * count == places.length) {
      places = Arrays.copyOf(places, 4 * count);
    }
    places[2 * count] = x;
    places[2 * count++ + 1] = y;
  }

  @Override
  public Picture paint(double energy, double scale, Swatches ramp, Ladder method) {
    Limits.check("scale", scale, 0.001, 1);
    Limits.check("energy", energy, 0, 1e9);
    this.energy = energy;
    this.scale = scale;
    this.ramp = ramp;
    this.method = method;
    runTimed(work);
    return picture;
  }

  private void work() {
    int wide = Math.max(1, (int) Math.round(width * scale));
    int high = Math.max(1, (int) Math.round(height * scale));
    picture.resize(wide, high);
    // Rounded, so that 12000 · 2 · 0.3 is 7200 and not a hair less.
    double strength = Math.rint(2 * energy * scale * 1000) / 1000;
    if (energies.width != wide || energies.height != high || energies.strength != strength) {
      lines = new char[workers.threads()][4][wide];
      energies = new EnergyRows.Energies(wide, high, strength);
    }
    if (!ramp.equals(filledFrom)) {
      Arrays.setAll(colors, sum -> ramp.at((float) Math.min(sum, Ramp.LENGTH) / Ramp.LENGTH));
      filledFrom = ramp;
    }
    for (EnergyRows group : groups) {
      group.clear(energies);
    }
    for (int light = 0; light < count; light++) {
      groups[ramp == Ramp.PRISM ? light % 3 : 0].add(column(light), row(light));
    }
    shares = method == Ladder.FAST ? workers.shares(high) : 1;
    workers.run(shares, job);
  }

  private void paintShare(int share, int worker) {
    char[][] line = lines[worker];
    int end = Workers.shareStart(share + 1, shares, picture.height());
    for (int y = Workers.shareStart(share, shares, picture.height()); y < end; y++) {
      workers.checkDeadline();
      for (int tint = 0; tint < (ramp == Ramp.PRISM ? 3 : 1); tint++) {
        groups[tint].sum(method, y, line[tint], line[3]);
      }
      if (ramp == Ramp.PRISM) {
        TintMixer.paint(line, picture.pixels(), y * picture.width());
      } else {
        lookUp(line[0], colors, picture.pixels(), y * picture.width());
      }
    }
  }

  private static void lookUp(char[] sums, int[] colors, int[] pixels, int first) {
    for (int x = 0; x < sums.length; x++) {
      pixels[first + x] = colors[sums[x] & colors.length - 1];
    }
  }

  @Override
  public int size() {
    return count;
  }

  /** The computed pixel that a light sits on. */
  public int column(int light) {
    return (int) Math.floor(places[2 * light] * scale + 1e-3);
  }

  public int row(int light) {
    return (int) Math.floor(places[2 * light + 1] * scale + 1e-3);
  }

  /** One light's energy at a computed pixel. */
  public int energyOf(int light, int x, int y) {
    return EnergyRows.energy(
        energies.strength, (double) x - column(light), (double) y - row(light));
  }

  /** The k of each light's k / d. It follows the energy and the scale. */
  public double strength() {
    return energies.strength;
  }

  /** The last picture. */
  public Picture picture() {
    return picture;
  }

  /** The last picture's colours. */
  public Swatches swatches() {
    return ramp;
  }

  @Override
  public void count(Map<String, Long> counters) {
    counters.merge("samplesTaken", (long) picture.pixels().length, Long::sum);
  }

  @Override
  public String remark() {
    return Words.of(method);
  }

  @Override
  public List<Rerun> reruns() {
    LightsPainter copy = new LightsPainter(workers).size(width, height);
    copy.places = places.clone();
    copy.count = count;
    return Arrays.stream(Ladder.values())
        .map(
            rung ->
                new Rerun(
                    Words.of(rung),
                    copy,
                    () -> copy.paint(energy, scale, ramp, rung),
                    () -> copy.picture.pixels().clone()))
        .toList();
  }
}
