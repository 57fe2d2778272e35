package fieldbook.internal.host.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class JavacTest {
  private static final Sketch SKETCH = new Sketch(Path.of("target/A.java").toAbsolutePath(), false);

  private static Build compile(String body, String other) {
    return Builder.compile(
        SKETCH,
        List.of(
            new Source(
                SKETCH.main(),
                ("public class A extends processing.core.PApplet { " + body + " }")
                    .getBytes(UTF_8)),
            new Source(Path.of("B.java"), other.getBytes(UTF_8))));
  }

  @Test
  void anEmptyFileIsAnEmptySketch() {
    Source blank = new Source(SKETCH.main(), "\r\n".getBytes(UTF_8));
    assertThat(Builder.compile(SKETCH, List.of(blank)).mainClass()).isEqualTo("EmptySketch");
  }

  @Test
  void aCompilerThatIsKeptRemembersNothingOfTheSketch() {
    String constant = "class B { static final String N = \"%s\"; }";
    for (String value : List.of("first", "second", "third", "fourth")) {
      Build build =
          compile("String s = B.N; class In%s {}".formatted(value), constant.formatted(value));
      assertThat(build.classes()).containsOnlyKeys("A", "B", "A$In" + value);
      assertThat(new String(build.classes().get("A"), UTF_8))
          .containsPattern("\u0001\u0000." + value);
    }
    assertThatThrownBy(() -> compile("String s = B.N;", ""))
        .hasMessageContaining("A.java:1: There is no");
    compile("", "");
    compile("class In {}", "");
    assertThatThrownBy(() -> compile("In in;", "")).hasMessageContaining("cannot find symbol");
  }
}
