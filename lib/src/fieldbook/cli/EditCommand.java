package fieldbook.cli;

import fieldbook.internal.editor.EditorLook;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Display;
import java.nio.file.Path;
import javax.swing.JOptionPane;
import picocli.CommandLine.Command;

@Command(
    name = "edit",
    description = "Run a sketch beside an editor. The picture follows your typing.")
final class EditCommand extends RunCommand {
  @Override
  boolean opensEditor() {
    return true;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (!Builder.canCompile()) {
      throw new Failure(
          "the editor needs a JDK, and this Java has no compiler; install a JDK, version 17 or later");
    }
    if (isNewName(options.target) && Display.whyUnavailable().isEmpty()) {
      if (!wantsNewSketch(options.target)) {
        return 0;
      }
      NewCommand blank = new NewCommand();
      blank.name = options.target;
      blank.blank = true;
      blank.make();
    }
    return super.call();
  }

  private static boolean isNewName(String target) {
    return target.matches("[\\p{L}_][\\p{L}\\p{N}_]*")
        && Sketch.at(Path.of(target)).isEmpty()
        && Words.find(target, Sketchbook.all().stream().map(Sketch::name).toList()).isEmpty()
        && Words.find(target, Sketchbook.algorithms().stream().map(Sketch::name).toList())
            .isEmpty();
  }

  private static boolean wantsNewSketch(String name) {
    EditorLook.install(false);
    String question =
        "There is no sketch called " + name + " yet. Make an empty one in sketches/" + name + "?";
    return JOptionPane.showConfirmDialog(null, question, "Fieldbook", JOptionPane.YES_NO_OPTION)
        == JOptionPane.YES_OPTION;
  }
}
