package fieldbook.internal.engine.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.output.files.Png;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The photos are made by ImageMagick and exiftool, from four quarters of known colours. */
@Tag("process")
class PhotosTest {
  private static final List<Integer> QUARTERS = List.of(0xc82828, 0x28c828, 0x2828c8, 0x808080);
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void paintQuarters() throws IOException {
    terminal = new Terminal(folder);
    Picture picture = new Picture(96, 64);
    Arrays.setAll(picture.pixels(), i -> QUARTERS.get(i % 96 / 48 + 2 * (i / 96 / 32)));
    Files.write(folder.resolve("q.png"), Png.encode(picture));
  }

  private Path convert(String options, String name) throws Exception {
    Needs.programs("convert");
    terminal.run(("convert q.png " + options + name).split(" ")).ok();
    return folder.resolve(name);
  }

  private static void assertQuarters(Picture picture, List<Integer> wanted, int slack) {
    for (int quarter = 0; quarter < 4; quarter++) {
      int color =
          picture.get(
              picture.width() * (1 + quarter % 2 * 2) / 4,
              picture.height() * (1 + quarter / 2 * 2) / 4);
      for (int shift = 0; shift < 24; shift += 8) {
        assertThat(color >> shift & 255)
            .as("quarter %d is %x", quarter, color)
            .isCloseTo(wanted.get(quarter) >> shift & 255, within(slack));
      }
    }
  }

  @Test
  void aFlatLosslessWebpIsRead() throws Exception {
    Path flat = convert("-crop 1x1+0+0 -scale 2000x2000 -define webp:lossless=true ", "flat.webp");
    assertThat(Files.size(flat)).isLessThan(1000);
    assertThat(Photos.read(flat).get(1999, 1999) & 0xffffff).isEqualTo(QUARTERS.get(0));
  }

  @ParameterizedTest
  @CsvSource({"'', a.png", "'-define webp:lossless=true ', a.webp"})
  void pngAndWebpAreTurnedUpright(String options, String name) throws Exception {
    Needs.programs("exiftool");
    Path file = convert("-rotate -90 " + options, name);
    terminal.run("exiftool", "-n", "-Orientation=6", name).ok();
    assertQuarters(Photos.read(file), QUARTERS, 0);
  }

  /** ImageMagick turns the colours into the numbers of another space, and says which. */
  @ParameterizedTest
  @ValueSource(ints = {ColorSpace.CS_LINEAR_RGB, ColorSpace.CS_GRAY})
  void aPngsColourProfileIsApplied(int space) throws Exception {
    Files.write(folder.resolve("from.icc"), ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData());
    Files.write(folder.resolve("to.icc"), ICC_Profile.getInstance(space).getData());
    Path file = convert("-profile from.icc -profile to.icc ", "a.png");
    assertThat(ImageIO.read(file.toFile()).getRaster().getSample(95, 63, 0)).isNotEqualTo(0x80);
    Picture picture = Photos.read(file);
    assertThat(picture.get(95, 63) & 255).isCloseTo(0x80, within(2));
    if (space != ColorSpace.CS_GRAY) {
      assertQuarters(picture, QUARTERS, 4);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'-interlace JPEG ', a.jpg, 4",
    "'', a.JPG, 4",
    "'-colorspace CMYK ', a.jpg, 60",
    "PNG48:, a.png, 1",
    "PNG8:, a.png, 0",
    "'', a.webp, 12",
    "'-define webp:lossless=true ', a.webp, 0",
    "'-compress lzw ', a.tiff, 0",
    "JPEG:, wrong.png, 4",
    "PNG:, wrong.jpg, 0"
  })
  void everyFormatKeepsItsColours(String options, String name, int slack) throws Exception {
    assertQuarters(Photos.read(convert(options, name)), QUARTERS, slack);
  }

  @ParameterizedTest
  @CsvSource({"8, a.png", "16, a.png", "8, a.jpg"})
  void greyKeepsItsBrightness(int depth, String name) throws Exception {
    Path file =
        convert(
            "-channel R -separate -define png:color-type=0 -define png:bit-depth=" + depth + " ",
            name);
    assertQuarters(Photos.read(file), List.of(0xc8c8c8, 0x282828, 0x282828, 0x808080), 2);
  }

  @Test
  void clearPartsTurnWhite() throws Exception {
    assertQuarters(
        Photos.read(convert("-transparent #2828c8 PNG32:", "a.png")),
        List.of(0xc82828, 0x28c828, 0xffffff, 0x808080),
        0);
  }

  /** Each is stored turned the way that its tag undoes. */
  @ParameterizedTest
  @CsvSource({
    "1, ''",
    "2, '-flop '",
    "3, '-rotate 180 '",
    "4, '-flip '",
    "5, '-transpose '",
    "6, '-rotate 270 '",
    "7, '-transverse '",
    "8, '-rotate 90 '"
  })
  void allEightOrientationsStandUpright(int tag, String turn) throws Exception {
    Needs.programs("exiftool");
    for (String name : List.of("a.jpg", "a.tiff")) {
      Path file = convert(turn + "+repage ", name);
      terminal.run("exiftool", "-n", "-Orientation=" + tag, name).ok();
      Picture picture = Photos.read(file);
      assertThat(picture.width()).isEqualTo(96);
      assertQuarters(picture, QUARTERS, 4);
    }
  }

  @Test
  void aPanoramaShrinksToFitAnyGpu() throws IOException {
    Picture picture =
        Photos.read(Files.write(folder.resolve("wide.png"), Png.encode(new Picture(40_960, 100))));
    assertThat(List.of(picture.width(), picture.height())).containsExactly(4096, 10);
  }

  @Test
  void aHundredMegapixelsOpenInHalfAGigabyte() throws Exception {
    Needs.programs("ffmpeg");
    terminal
        .run("ffmpeg -v error -i q.png -vf scale=12000:9000:flags=neighbor big.jpg".split(" "))
        .ok();
    terminal
        .java("-Xmx512m")
        .fieldbook("mesh Ripple --image big.jpg --set quality=0 -o a.obj")
        .ok();
    assertQuarters(Photos.read(folder.resolve("a.texture.png")), QUARTERS, 12);
  }

  @Test
  void whatCannotBeReadIsNamed() throws Exception {
    Path heic = terminal.write("a.jpg", "\0\0\0\030ftypheic\0\0\0\0mif1heic");
    assertThatThrownBy(() -> Photos.read(heic))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("HEIC");
    for (String name : List.of("b.jpg", "b.png", "b.webp", "b.tiff")) {
      byte[] whole = Files.readAllBytes(convert("-resize 500% +noise Gaussian ", name));
      Path cut = Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length / 2));
      assertThatThrownBy(() -> Photos.read(cut), name)
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("damaged");
    }
    byte[] png = Files.readAllBytes(folder.resolve("q.png"));
    ByteBuffer.wrap(png).putInt(16, 20_000).putInt(20, 20_000);
    Path huge = Files.write(folder.resolve("huge.png"), png);
    assertThatThrownBy(() -> Photos.read(huge)).hasMessageContaining("limit of 250");
  }
}
