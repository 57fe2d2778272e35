package fieldbook.internal.editor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FileTextTest {
  @Test
  void anyBytesComeBackAsTheyWere() {
    Random random = new Random(1);
    byte[] usual = {
      'a',
      '\r',
      '\n',
      '\n',
      ' ',
      (byte) 0xe9,
      (byte) 0xc3,
      (byte) 0xa9,
      (byte) 0xef,
      (byte) 0xbb,
      (byte) 0xbf,
      0
    };
    for (int round = 0; round < 2000; round++) {
      byte[] bytes = new byte[random.nextInt(30)];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = usual[random.nextInt(usual.length)];
      }
      FileText file = new FileText(bytes);
      assertThat(file.text()).doesNotContain("\r");
      assertThat(file.encode(file.text())).isEqualTo(bytes);
    }
  }

  @Test
  void anEditedLineKeepsTheBytesThatWereNotTouched() {
    String before = "one\r\nx = 1; // caf\u00e9 \u00c3\u00a9 \u00e8 1\nthree\r\n";
    FileText file = new FileText(before.getBytes(ISO_8859_1));
    assertThat(new String(file.encode(file.text().replace("1", "25")), ISO_8859_1))
        .isEqualTo(before.replace("1", "25"));
  }

  @Test
  void anEditLeavesTheMarkTheLineEndsAndOtherLinesEncodingsAlone() {
    String before = "\u00ef\u00bb\u00bfone\r\n// caf\u00e9\nthree\r\nfour";
    FileText file = new FileText(before.getBytes(ISO_8859_1));
    assertThat(new String(file.encode(file.text().replace("three", "3\nmore")), ISO_8859_1))
        .isEqualTo(before.replace("three", "3\r\nmore"));
  }
}
