package fieldbook.internal.stage.effects;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.base.Picture;
import fieldbook.internal.output.files.Png;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.support.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PhotoTest {
  @TempDir Path folder;

  private Scene with(String name, int side) throws IOException {
    Scene scene = new Scene("Ripple");
    scene.image = Files.write(folder.resolve(name), Png.encode(new Picture(side, side)));
    return scene;
  }

  @Test
  void ofTwoPhotosOpenedQuicklyTheSecondStays() throws Exception {
    LoadContext context = Scenes.at(0, "Ripple", "", "quality=0");
    Scene slow = with("large.png", 2000);
    Scene quick = with("small.png", 2);
    context.sceneController().load(slow);
    context.sceneController().load(quick);
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().equals("fieldbook-photo")) {
        thread.join();
      }
    }
    context.advance();
    assertThat(Scenes.effect(context, Photo.class).get().width()).isEqualTo(2);
  }
}
