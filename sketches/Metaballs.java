import fieldbook.base.*;
import fieldbook.field.*;
import fieldbook.paint.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Balls add up to a field, and melt together where it is strong.
 *
 * <p>Try: set look to field, and drag two balls slowly together. Then choose the falloff called
 * mine, and change its formula.
 */
public class Metaballs extends PApplet {
  Stage stage = new Stage(this);
  Param threshold =
      stage.param("threshold", 1, 0.2f, 4).limit(0.001f, 1000).help("field strength at the edge");
  Falloff mine = (d, r) -> exp(2 * (r - d) / r);
  Choice<Falloff> falloff =
      stage.choice("falloff", Falloff.INVERSE_SQUARE).or("mine", mine).help("how influence fades");
  Choice<Look> look = stage.choice("look", Look.LAVA).help("how the field is shown");
  Choice<Swatches> palette = stage.palette("palette", Palette.LAVA).help("the balls' colours");
  Param cell =
      stage.param("cell", 12, 2, 80).limit(1, 8192).whole().help("contours' grid, in pixels");
  Choice<Scan> method = stage.choice("method", Scan.FAST).help("which pixels are worked out");

  Balls balls = stage.balls(22, 66, 70);
  Painter painter = stage.painter();

  public void settings() {
    size(1280, 720);
  }

  public void draw() {
    Field field = balls.palette(palette.get()).field(falloff.get());
    painter.cell(cell.get());
    stage.show(painter.paint(field, threshold.get(), look.get(), method.get()));
  }

  public static void main(String[] args) {
    PApplet.main(Metaballs.class, args);
  }
}
