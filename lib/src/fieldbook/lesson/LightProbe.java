package fieldbook.lesson;

import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.base.Words;
import fieldbook.paint.Lights;
import fieldbook.paint.Ramp;
import fieldbook.stage.Act;
import fieldbook.stage.panel.Ink;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import processing.core.PVector;

/** Why the pixel under the pointer has its colour. */
record LightProbe(Act act, Lights lights) implements Probe {
  /** The computed pixel under the pointer. */
  PVector pixel() {
    PVector at = Probe.pointer(act);
    Picture picture = lights.picture();
    return new PVector(
        (int) (at.x * picture.width() / act.applet.width),
        (int) (at.y * picture.height() / act.applet.height));
  }

  double[] shares(int x, int y) {
    return IntStream.range(0, lights.size())
        .mapToDouble(light -> lights.share(light, x, y))
        .toArray();
  }

  double sum(int x, int y) {
    return Arrays.stream(shares(x, y)).sum();
  }

  @Override
  public void draw(Marks marks, Readout card) {
    PVector at = Probe.pointer(act);
    Picture picture = lights.picture();
    int x = (int) pixel().x;
    int y = (int) pixel().y;
    float zoom = (float) act.applet.width / picture.width();
    marks.line(new PVector(0, at.y), new PVector(act.applet.width, at.y), 1, Ink.BLUE);
    card.title("Computed pixel (" + x + ", " + y + ")");
    card.note(
        "k = "
            + Words.number(lights.strength(), 5)
            + ", and light 1 is at d = "
            + Readout.number(Math.hypot(x - lights.column(0), y - lights.row(0))));
    for (int light : card.shares("light", shares(x, y), light -> Ink.BLUE)) {
      PVector centre =
          new PVector(lights.column(light) + 0.5f, lights.row(light) + 0.5f).mult(zoom);
      marks.line(centre, at, 1.5f, Ink.TEXT);
      marks.tag(Integer.toString(light + 1), centre, Ink.TEXT);
    }
    double sum = sum(x, y);
    card.row("sum " + Words.number(sum), "colour " + Colors.text(picture.get(x, y)), Ink.AMBER);
    if (lights.ramp() == Ramp.PRISM) {
      double[] shares = shares(x, y);
      double[] tints = new double[3];
      IntStream.range(0, shares.length).forEach(light -> tints[light % 3] += shares[light]);
      card.note(
          "Prism deals the lights out to three tints, and adds their colours. Their sums: "
              + Arrays.stream(tints).mapToObj(Words::number).collect(Collectors.joining(", ")));
    } else {
      ramp(sum, card);
    }
    card.plot(
        "The sum along this row",
        0,
        Ramp.LENGTH,
        at.x / act.applet.width,
        new Readout.Curve(across -> sum((int) (across * picture.width()), y), 2, Ink.BLUE));
    marks.ring(at, 6, Ink.AMBER);
  }

  /** The palette from dark to full, with a mark at the sum. */
  private void ramp(double sum, Readout card) {
    float span = Readout.RIGHT - Readout.LEFT;
    card.add(
        22,
        (ink, top) -> {
          for (int step = 0; step < span; step++) {
            ink.box(
                Readout.LEFT + step,
                top + 5,
                2,
                12,
                0,
                lights.ramp().color((int) (step / span * Ramp.LENGTH)));
          }
          ink.box(
              Readout.LEFT + span * (float) Math.min(1, sum / Ramp.LENGTH) - 1.5f,
              top + 2,
              3,
              18,
              1,
              Ink.BLUE);
        });
  }
}
