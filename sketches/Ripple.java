import fieldbook.base.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import fieldbook.wave.*;
import java.util.function.*;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import processing.core.*;

/**
 * A stone drops into an image that lies on a sheet of triangles.
 *
 * <p>Try: click the sheet. Then change the envelope to 1 - u, and save.
 */
public class Ripple extends PApplet {
  Stage stage = new Stage(this).startAt(1.3).view(-0.42f, 0, 225);
  Param duration = stage.param("duration", 4, 0.5f, 10).limit(0.01f, 3600).help("in seconds");
  Param progress = stage.progress(duration);
  Param amplitude = stage.param("amplitude", 0.036f, 0, 0.5f).help("the greatest height");
  Param wavelength = stage.param("wavelength", 0.2f, 0.05f, 2).atLeast(1e-6f).help("of a ring");
  Param waves = stage.param("waves", 8, 1, 20).atLeast(0).help("crests before the rings end");
  Param originX = stage.param("origin-x", 0, -1, 1).help("where the stone drops");
  Param originY = stage.param("origin-y", 0, -1, 1).help("where the stone drops");
  Param rain =
      stage.param("rain", 0, 0, 12).limit(0, 16).whole().help("raindrops rippling at once");
  Choice<Material> look = stage.choice("look", Material.WATER).help("how the sheet is lit");
  Supplier<Picture> image = stage.image();
  Param quality = stage.param("quality", 0.5f, 0, 1).limit(0, 1).group("grid").help("min to max");
  Param minSteps = stage.param("min-steps", 20, 1, 100).limit(1, 2048).whole().group("grid");
  Param maxSteps = stage.param("max-steps", 380, 1, 512).limit(1, 2048).whole().group("grid");

  // The rings die away from the stone (u = 0) to their rim (u = 1).
  DoubleUnaryOperator envelope = u -> (1 - u) * (1 - u);
  // They swell for the first quarter of their progress, and sink for the rest.
  DoubleUnaryOperator swell = p -> p < 0.25 ? 4 * p : (1 - p) * 4 / 3;

  Sheet sheet = stage.sheet();
  Stones stones = stage.stones(sheet);

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void draw() {
    int steps = Sheet.steps(minSteps.getInt(), maxSteps.getInt(), quality.getAsDouble());
    sheet.lay(image.get(), steps, new Wave(wavelength.get(), waves.get(), envelope, swell));
    sheet.ripple(originX.get(), originY.get(), amplitude.get(), progress.get());
    double now = stage.clock().time();
    for (Stone stone : stones.rippling(now, duration.get(), rain.getInt())) {
      sheet.ripple(
          stone.x(), stone.y(), amplitude.get(), (float) (now - stone.time()) / duration.get());
    }
    stage.backdrop(0x16304a);
    stage.show(sheet.mesh(), look.get());
  }

  public static void main(String[] args) {
    PApplet.main(Ripple.class, args);
  }
}
