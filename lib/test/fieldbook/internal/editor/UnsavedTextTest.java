package fieldbook.internal.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnsavedTextTest {
  @Test
  void twoEditorsOnOneFileKeepTheirOwnText(@TempDir Path home) throws Exception {
    Path file = home.resolve("A.pde");
    FileText saved = new FileText(new byte[0]);
    Process other = new ProcessBuilder("sleep", "60").start();
    UnsavedText mine = new UnsavedText(file, home, ProcessHandle.current());
    try {
      new UnsavedText(file, home, other.toHandle()).keep("theirs", saved);
      assertThat(mine.recover(saved)).as("while the other editor is open").isEmpty();
      mine.keep("mine", saved);
      assertThat(mine.recover(saved)).contains(new UnsavedText.Recovered("mine", false));
      mine.forget();
    } finally {
      other.destroyForcibly().waitFor();
    }
    assertThat(mine.recover(saved)).contains(new UnsavedText.Recovered("theirs", false));
    mine.forget();
    assertThat(mine.recover(saved)).isEmpty();
  }
}
