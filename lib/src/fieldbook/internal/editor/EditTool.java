package fieldbook.internal.editor;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.host.codeview.CodeView;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.live.WorkingCopy;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.run.WindowHost;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import fieldbook.internal.window.ui.Workspace;
import java.awt.EventQueue;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import processing.event.Event;

/** Ctrl+E opens the editor. This is all of it that a window loads until then. */
public final class EditTool implements Tool {
  private final RunningSketch sketch;
  private volatile @Nullable Editor editor;

  private EditTool(RunningSketch sketch) {
    this.sketch = sketch;
  }

  public static EditTool on(
      RunConfig config, WorkingCopy workingCopy, CodeView code, WindowHost host) {
    EditTool tool = new EditTool(new RunningSketch(config, workingCopy, code, host));
    if (Builder.canCompile()) {
      Workspace.of(config.session).add(tool);
    }
    return tool;
  }

  /** Opens the editor, whose closing then ends the whole run. */
  public void openAsMainWindow() {
    open(true, null);
  }

  /** Opens the editor with something to do. The window must have turned to its sketch just now. */
  public void openWith(EditorTask assignment) {
    open(false, assignment);
  }

  private void open(boolean isMain, @Nullable EditorTask assignment) {
    EventQueue.invokeLater(
        () ->
            sketch
                .notices()
                .guard(
                    () -> {
                      Editor open =
                          editor != null
                              ? editor
                              : new Editor(sketch, assignment, () -> closed(isMain));
                      editor = open;
                      open.toFront();
                    }));
  }

  private void closed(boolean isMain) {
    editor = null;
    if (isMain) {
      sketch.quit();
    }
  }

  /** Returns once any text that is not saved has been put away. */
  public void close() throws InterruptedException {
    Editor open = editor;
    if (open != null) {
      try {
        EventQueue.invokeAndWait(open::close);
      } catch (InvocationTargetException e) {
        throw new Failure("the editor did not close: " + e.getCause(), e);
      }
    }
  }

  @Override
  public Map<String, String> keys() {
    return Map.of("Ctrl+E", "open the editor");
  }

  @Override
  public boolean key(Key key) {
    boolean ours = key.letter() == 'e' && key.control() && !key.shift();
    if (ours) {
      open(false, null);
    }
    return ours;
  }

  @Override
  public boolean intercept(Event event, Optional<Key> hostKey) {
    return hostKey.filter(this::key).isPresent();
  }

  @Override
  public void beforeFrame(LoadContext context) {
    if (editor != null) {
      sketch.takeReadings(context);
    }
  }
}
