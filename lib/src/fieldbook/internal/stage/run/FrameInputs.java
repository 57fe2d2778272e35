package fieldbook.internal.stage.run;

import fieldbook.internal.engine.mesher.SolidMeshes;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.param.View;
import java.util.List;

/**
 * All that a stage hands to a frame, but for the time. A window compares one frame's with the
 * next's, to learn whether anything has changed.
 *
 * @param objects the identities of what the stage's effects hand out, such as the image
 * @param meshes how many meshes of solids have become ready to replace their drafts
 */
public record FrameInputs(List<Object> values, View view, List<Integer> objects, int meshes) {
  /** For a sketch with no stage. */
  public static final FrameInputs NONE = new FrameInputs(List.of(), View.FRONT, List.of(), 0);

  public static FrameInputs of(LoadContext context) {
    return new FrameInputs(
        context.settings().all().stream().map(AbstractSetting::value).toList(),
        context.controls().view(),
        context.effects().all(ScenePart.class).stream()
            .flatMap(part -> part.handedOut().stream())
            .map(System::identityHashCode)
            .toList(),
        SolidMeshes.finishedInBackground());
  }

  /**
   * Whether the clock's time can show in the picture: through an effect, a drive, or a draw() that
   * has asked for it.
   */
  public static boolean followsClock(LoadContext context) {
    return context.frame().hasReadClock()
        || context.effects().followsClock()
        || context.settings().all().stream().anyMatch(setting -> setting.currentDrive() != null);
  }
}
