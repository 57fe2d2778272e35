package fieldbook.internal.host.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.host.compile.Source;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DragMergeTest {
  /** A bar stands for the end of a line. */
  private static List<Source> source(String text) {
    return List.of(new Source(Path.of("A.pde"), text.replace("|", "\r\n").getBytes(UTF_8)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          a(1);|b(2);        => a(15);|b(2);        => // é|c(1);|a(1);|b(3);   => // é|c(1);|a(15);|b(3);
          a(1);|b(2);        => a(15);|b(25);       => a(7);|b(2);              => a(7);|b(25);
          r(5, 5, 9);        => r(5, 8, 9);         => r(6, 5, 9 + x);          => r(6, 8, 9 + x);
          r(5, 5, 9);        => r(5, 8, 9);         => r(5, 6, 9);              => r(5, 6, 9);
          a(1);|b(2);|c(3);  => a(15);|b(2);|c(3);  => b(2);|c(3);|  a( 1 );    => b(2);|c(3);|  a( 15 );
          a(1);|b(2);        => a(15);|b(2);        => b(2);|c(1);              => b(2);|c(1);
          r(5, 9);           => r(5, 4);            => r(5,|  9);               => r(5,|  4);
          return 1 + x-2;    => return -3 + x- -4;  => y++;|return 1 + x-2;     => y++;|return -3 + x- -4;
          f(#FF0000, 0.50);  => f(#00FF00, -0.25);  => g();|f(#FF0000, 0.50);   => g();|f(#00FF00, -0.25);
          a(1);              => a(15);              => a(15);                   => a(15);
          """)
  void aDraggedNumberOutlivesASaveThatLeftItAlone(
      String before, String dragged, String saved, String merged) {
    assertThat(DragMerge.of(source(before), source(dragged), source(saved)).get(0).bytes())
        .asString(UTF_8)
        .isEqualTo(merged.replace("|", "\r\n"));
  }
}
