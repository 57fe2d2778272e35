package fieldbook.internal.stage.effects;

import fieldbook.base.Picture;
import fieldbook.effect.Inspection;
import fieldbook.effect.Marks;
import fieldbook.effect.Pen;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.paint.LightsPainter;
import fieldbook.internal.stage.run.Measures;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.Viewport;
import fieldbook.paint.Ramp;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import processing.core.PVector;

/** Lights that follow the window's size, and say why a pixel has its colour. */
public final class LightsEffect extends ComputationEffect implements ScenePart {
  public final LightsPainter lights;
  private final Viewport viewport;

  public LightsEffect(Measures measures, Viewport viewport, LightsPainter lights) {
    super("lights", lights);
    this.viewport = viewport;
    this.lights = lights;
    measures.offer("sum", () -> sum((int) pixel().x, (int) pixel().y));
    measures.offer(
        "light-x",
        () ->
            lights.size() == 0
                ? Double.NaN
                : (double) lights.column(lights.size() - 1) / lights.picture().width());
  }

  @Override
  public void prepare() {
    beforeFrame();
  }

  @Override
  public void beforeFrame() {
    lights.size(viewport.width(), viewport.height());
  }

  /** The computed pixel under the pointer. */
  private PVector pixel() {
    PVector at = viewport.restingMouse().pixel();
    Picture picture = lights.picture();
    return new PVector(
        (int) (at.x * picture.width() / viewport.width()),
        (int) (at.y * picture.height() / viewport.height()));
  }

  double[] shares(int x, int y) {
    return IntStream.range(0, lights.size())
        .mapToDouble(light -> lights.energyOf(light, x, y))
        .toArray();
  }

  double sum(int x, int y) {
    return Arrays.stream(shares(x, y)).sum();
  }

  @Override
  public void inspect(Inspection look) {
    if (lights.size() == 0) {
      look.note("There are no lights.");
      return;
    }
    Marks marks = look.window();
    PVector at = look.pointer().pixel();
    Picture picture = lights.picture();
    int x = (int) pixel().x;
    int y = (int) pixel().y;
    float zoom = (float) viewport.width() / picture.width();
    marks.line(new PVector(0, at.y), new PVector(viewport.width(), at.y), 1, Pen.BLUE);
    look.title("Computed pixel (" + x + ", " + y + ")");
    look.note(
        "k = "
            + Words.number(lights.strength(), 5)
            + ", and light 1 is at d = "
            + Words.brief(Math.hypot(x - lights.column(0), y - lights.row(0))));
    for (int light : bars(look, "light", shares(x, y), light -> Pen.BLUE)) {
      PVector centre =
          new PVector(lights.column(light) + 0.5f, lights.row(light) + 0.5f).mult(zoom);
      marks.line(centre, at, 1.5f, Pen.TEXT);
      marks.tag(Integer.toString(light + 1), centre, Pen.TEXT);
    }
    double sum = sum(x, y);
    look.row(
        "sum " + Words.number(sum), "colour " + ColorText.format(picture.get(x, y)), Pen.AMBER);
    if (lights.swatches() == Ramp.PRISM) {
      double[] shares = shares(x, y);
      double[] tints = new double[3];
      IntStream.range(0, shares.length).forEach(light -> tints[light % 3] += shares[light]);
      look.note(
          "Prism deals the lights out to three tints, and adds their colours. Their sums: "
              + Arrays.stream(tints).mapToObj(Words::number).collect(Collectors.joining(", ")));
    } else {
      look.figure(22, pen -> ramp(sum, pen));
    }
    look.plot(
        "The sum along this row",
        0,
        Ramp.LENGTH,
        at.x / viewport.width(),
        new Inspection.Curve(across -> sum((int) (across * picture.width()), y), 2, Pen.BLUE));
    marks.ring(at, 6, Pen.AMBER);
  }

  /** The palette from dark to full, with a mark at the sum. */
  private void ramp(double sum, Pen pen) {
    for (int step = 0; step < Pen.WIDTH; step++) {
      pen.box(step, 5, 2, 12, 0, lights.swatches().at(step / Pen.WIDTH));
    }
    pen.box(Pen.WIDTH * (float) Math.min(1, sum / Ramp.LENGTH) - 1.5f, 2, 3, 18, 1, Pen.BLUE);
  }
}
