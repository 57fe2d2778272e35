package fieldbook.internal.host.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a window may assume of a sketch's frames. */
class CodeFactsTest {
  @TempDir static Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          background(0); circle(mouseX, 9, 9); }                          | true  | true
          for (int i = 0; i < 3; i++) {} camera(); background(0); }       | true  | false
          if (mousePressed) background(0); else background(9); }          | true  | true
          if (frameCount == 1) background(0); point(1, 1); }              | false | false
          point(1, 1); if (mousePressed) return; background(0); }         | false | false
          background(millis()); }                                         | true  | false
          background(frameCount); }                                       | true  | false
          background(n++); }                                              | true  | false
          background(random(9)); }                                        | true  | false
          background(0); println(); }                                     | true  | false
          background(n); } public void keyPressed() { thread("count"); }  | true  | false
          """)
  void aFrameIsTrustedOnlyWithAProof(String draw, boolean clears, boolean repeats)
      throws IOException {
    String source = "public class A extends processing.core.PApplet { int n; public void draw() { ";
    Sketch sketch =
        new Sketch(Files.writeString(folder.resolve("A.java"), source + draw + "}"), false);
    CodeFacts code = new CodeFacts(Builder.compile(sketch, Source.of(sketch)));
    assertThat(code.clearsInEachFrame()).isEqualTo(clears);
    assertThat(code.repeatsItsFrames()).isEqualTo(repeats);
  }

  @Test
  void everySketchOfTheGalleryCanRest() {
    assertThat(Sketchbook.bundled())
        .isNotEmpty()
        .allMatch(sketch -> new CodeFacts(Builder.of(sketch)).repeatsItsFrames());
  }
}
