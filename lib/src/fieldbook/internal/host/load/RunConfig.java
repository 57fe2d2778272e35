package fieldbook.internal.host.load;

import fieldbook.internal.host.compile.CodeFacts;
import fieldbook.internal.host.export.CanvasRequirements;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.Session;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What every load of a sketch in one run shares. */
public final class RunConfig {
  public final Session session;
  public final DataFiles data;
  final OutputFiles outputs = new OutputFiles();

  /** The size that the user or the first scene asked for, which wins over the sketch's. */
  final Scene.@Nullable Size size;

  /** Whether a {@link LineCounter} can follow the sketch's code. */
  public boolean traced;

  /** With no window: what the canvas must be able to give. */
  public CanvasRequirements requirements = CanvasRequirements.USUAL;

  /** With no window: seconds of a sketch's own code after which a loop counts as endless. */
  public double patience = 30;

  /** Is asked about each file that Processing reads. While a hand-in is marked, it may refuse. */
  public UnaryOperator<String> admitFile = UnaryOperator.identity();

  /** What the last load that drew took from random() as it started. */
  @Nullable RandomTape tape;

  final long started = System.nanoTime();

  /** Which screen a window that fills one is on, counted from 1; -1 for the main one. */
  public int screen = -1;

  public RunConfig(Session session, Scene.@Nullable Size size) {
    this.session = session;
    this.size = size != null ? size : session.sceneState().scene().size;
    data =
        new DataFiles(
            session.notices(), session.windowResources().shaderFiles(), session.isWindow());
  }

  /** Has the next load start as if it were the first. */
  public void forgetEarlierLoads() {
    tape = null;
    outputs.forget();
  }

  /**
   * The seed of Processing's own random() and noise(). For a plain sketch in a window they differ
   * from run to run, as in Processing, but not from reload to reload.
   */
  long seed(CodeFacts code) {
    return session.isWindow() && session.sceneState().scene().seed == null && !code.makesStage()
        ? started
        : session.sceneState().seed();
  }
}
