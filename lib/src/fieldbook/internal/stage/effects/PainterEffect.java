package fieldbook.internal.stage.effects;

import fieldbook.effect.Inspection;
import fieldbook.effect.Marks;
import fieldbook.effect.Pen;
import fieldbook.effect.SceneData;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.field.BallField;
import fieldbook.internal.engine.field.BlockSearch;
import fieldbook.internal.engine.field.FieldReader;
import fieldbook.internal.engine.paint.Background;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.KeptObjects;
import fieldbook.internal.stage.run.Lighting;
import fieldbook.internal.stage.run.SceneController;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.Viewport;
import fieldbook.paint.Look;
import java.util.Map;
import java.util.stream.IntStream;
import processing.core.PVector;

/** A painter that follows the window's size, and says why a pixel is inside or outside. */
public final class PainterEffect extends ComputationEffect implements ScenePart {
  /** What outlives a reload: the area that the scene was laid out in, and its zoom there. */
  private static final class State {
    double area;
    float zoom = 1;
  }

  public final FieldPainter painter;
  private final Session session;
  private final SceneController sceneController;
  private final Viewport viewport;
  private final Lighting lighting;
  private final State state;

  public PainterEffect(
      Session session,
      SceneController sceneController,
      Viewport viewport,
      Lighting lighting,
      KeptObjects kept,
      FieldPainter painter) {
    super("painter", painter);
    this.session = session;
    this.sceneController = sceneController;
    this.viewport = viewport;
    this.lighting = lighting;
    this.painter = painter;
    state = kept.next(State.class, State::new);
    lighting.paints();
  }

  @Override
  public void prepare() {
    if (state.area == 0) {
      load(session.sceneState().scene());
    }
    beforeFrame();
  }

  @Override
  public void load(Scene scene) {
    Scene.Size size = sceneController.sizeOf(scene);
    state.area = (double) size.width() * size.height();
  }

  /** Cells and lines grow with the picture, as the balls do, so that the composition stays. */
  private float zoom() {
    return (float)
        (state.zoom * Math.sqrt((double) viewport.width() * viewport.height() / state.area));
  }

  @Override
  public void beforeFrame() {
    painter.size(viewport.width(), viewport.height(), viewport.density()).zoom(zoom());
    boolean paper = lighting.isOnPaper();
    painter.style(
        session.windowResources().hasClearBackground()
            ? (paper ? Background.CLEAR_PAPER : Background.CLEAR)
            : paper ? Background.PAPER : Background.NIGHT,
        lighting.isPlain());
  }

  @Override
  public void store(SceneData data) {
    if (zoom() != 1) {
      data.put("zoom", zoom());
    }
  }

  @Override
  public void restore(SceneData data) {
    float zoom = data.getFloat("zoom", 1);
    Limits.check("the painter's zoom", zoom, 1.0 / Limits.PIXELS_A_SIDE, Limits.PIXELS_A_SIDE);
    state.zoom = zoom;
  }

  /** Each ball's part of the field at a pixel. */
  double[] shares(PVector at) {
    return painter.field() instanceof BallField balls
        ? IntStream.range(0, balls.size())
            .mapToDouble(i -> balls.influenceOf(i, at.x, at.y, 0))
            .toArray()
        : new double[0];
  }

  @Override
  public Map<String, String> overlays() {
    return Map.of("blocks", "the blocks that the fast method settles unsampled");
  }

  @Override
  public void inspect(Inspection look) {
    if (look.shows("blocks")) {
      new BlockOverlay(
              new FieldReader().inPicture(painter.field(), viewport.width(), viewport.height(), 1),
              Math.nextUp(painter.threshold()),
              0,
              1,
              viewport.width(),
              viewport.height(),
              true)
          .show(look, 0, BlockSearch.PICTURE_BLOCK);
    } else if (painter.look() == Look.CONTOURS) {
      new SquareCell(painter, look.pointer().pixel())
          .show(look, viewport.width(), viewport.height());
    } else {
      pixel(look);
    }
  }

  private void pixel(Inspection look) {
    Marks marks = look.window();
    PVector at = look.pointer().pixel();
    Field field = painter.field();
    float threshold = painter.threshold();
    float sum = field.at(at.x, at.y, 0);
    int width = viewport.width();
    marks.line(new PVector(0, at.y), new PVector(width, at.y), 1, Pen.BLUE);
    look.title("Pixel (" + (int) at.x + ", " + (int) at.y + ")");
    if (field instanceof BallField balls) {
      for (int i : bars(look, "ball", shares(at), ball -> balls.get(ball).color)) {
        PVector centre = new PVector((float) balls.get(i).x, (float) balls.get(i).y);
        marks.line(centre, at, 1.5f, Pen.TEXT);
        marks.tag(Integer.toString(i + 1), centre, Pen.TEXT);
      }
    }
    look.row(
        sum > threshold ? "inside" : "outside",
        "sum " + Words.brief(sum) + (sum > threshold ? " > " : " ≤ ") + Words.brief(threshold),
        Pen.AMBER);

    look.plot(
        "The field along this row",
        0,
        3 * threshold,
        at.x / width,
        new Inspection.Curve(x -> threshold, 1, Pen.AMBER),
        new Inspection.Curve(x -> field.at((float) x * width, at.y, 0), 2, Pen.BLUE));
    marks.ring(at, 6, Pen.AMBER);
  }
}
