package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.internal.engine.base.SerialCopy;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What comes in from students, and what comes back from the process that has run their code. */
class HandInsTest {
  @TempDir Path folder;

  private List<String> found(Path... given) {
    return new HandIns(List.of("Ease"), folder.resolve("scratch"))
        .in(Arrays.stream(given).map(Path::toString).toList()).stream()
            .map(one -> (one.name().replace(folder + "/", "") + " " + one.fault()).strip())
            .toList();
  }

  /** In a character set other than UTF-8, the zip does not say which one its names are in. */
  private Path zip(Charset names, String... entries) throws IOException {
    Path file = folder.resolve("a.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), names)) {
      for (String name : entries) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write("void draw() {}".getBytes(UTF_8));
      }
    }
    return file;
  }

  @Test
  void aZipFromAMacGivesOneRowWithItsTrueName() throws IOException {
    String name = new String("Zoe\u0308".getBytes(UTF_8), ISO_8859_1);
    Path zip =
        zip(
            ISO_8859_1,
            name + "/Ease/Ease.pde",
            name + "/Ease/._Ease.pde",
            name + "/.DS_Store",
            "__MACOSX/" + name + "/Ease/._Ease.pde");
    Path beside = Exams.write(folder.resolve("__MACOSX/._Ease.pde"), "").getParent();
    assertThat(found(zip, beside)).containsExactly("a.zip/Zoë/Ease");
  }

  @Test
  void aZipFromWindowsKeepsItsAccentsToo() throws IOException {
    assertThat(found(zip(Charset.forName("IBM437"), "Zoë/Ease/Ease.pde")))
        .containsExactly("a.zip/Zoë/Ease");
  }

  @Test
  void aZipCannotWriteOutsideItsFolder() throws IOException {
    assertThat(found(zip(UTF_8, "../../Ease.pde")).get(0)).contains("would lie outside it");
    assertThat(folder.resolve("Ease.pde")).doesNotExist();
  }

  @Test
  void everyFileGetsARowEvenBesideASketch() {
    Exams.write(folder.resolve("in/Ease.pde"), "void draw() {}");
    Exams.write(folder.resolve("in/bo.pdf"), "");
    Exams.write(folder.resolve("in/cy/notes"), "");
    Exams.write(folder.resolve("in/cy/Thumbs.db"), "");
    assertThat(found(folder.resolve("in")))
        .containsExactly(
            "in/Ease.pde",
            "in/bo.pdf it is a .pdf file, not a sketch; ask for the .pde or .java file",
            "in/cy/notes it is not a sketch; ask for the .pde or .java file");
  }

  @Test
  void aSketchThatWasSavedAsTextIsReadWithItsTabsAndData() {
    Exams.write(folder.resolve("in/ann_Ease.pde (1).TXT"), "// ann");
    Exams.write(folder.resolve("in/bo/Ease/Ease.pde.txt"), "// bo");
    Exams.write(folder.resolve("in/bo/Ease/Tab.pde.txt"), "// tab");
    Exams.write(folder.resolve("in/bo/Ease/data/a.txt"), "a");
    List<Sketch> sketches =
        new HandIns(List.of("Ease"), folder.resolve("scratch"))
            .in(List.of(folder.resolve("in").toString())).stream()
                .map(HandIns.HandIn::sketch)
                .toList();
    assertThat(sketches)
        .map(sketch -> Source.of(sketch).stream().map(one -> one.name() + one.text()).toList())
        .containsExactly(
            List.of("ann_Ease.pde// ann\n"), List.of("Ease.pde// bo\n", "Tab.pde// tab\n"));
    assertThat(sketches.get(1).folder().resolve("data/a.txt")).hasContent("a");
  }

  @Test
  void linksAreNotFollowed() throws IOException {
    Path model = Exams.write(folder.resolve("model/Ease/Ease.pde"), "void draw() {}");
    Exams.write(folder.resolve("in/bo/Ease/Ease.pde"), "void draw() {}");
    Files.createDirectories(folder.resolve("in/bo/Ease/data"));
    Files.createSymbolicLink(folder.resolve("in/ann_Ease.pde"), model);
    Files.createSymbolicLink(folder.resolve("in/bo/Ease/data/a.txt"), model);
    Files.createSymbolicLink(folder.resolve("in/cy"), model.getParent());
    String refused = " is a link, which is not allowed in a hand-in";
    assertThat(found(folder.resolve("in")))
        .containsExactly(
            "in/ann_Ease.pde it" + refused,
            "in/bo/Ease data/a.txt" + refused,
            "in/cy it" + refused);
  }

  @Test
  void anOutcomeComesBackWholeAndADamagedOneIsOnlyRefused() throws IOException {
    Outcome sent =
        new Outcome(
            Verdict.Kind.RIGHT,
            "é",
            Map.of("rate", "3"),
            List.of(new double[] {1, 2}),
            List.of(7L, Double.NaN, "a", List.of(Map.of("x", List.of(0.5)))),
            List.of(new Outcome.Effect("b", 0, List.of(1L))),
            List.of(new Outcome.Moment(2, Map.of("r", 3.0), 2, new int[] {-1, 5})),
            4);
    Path file = OutcomeFile.of(folder, 0);
    OutcomeFile.write(file, sent);
    assertThat(OutcomeFile.read(file))
        .usingRecursiveComparison()
        .withEqualsForType(Double::equals, Double.class)
        .isEqualTo(sent);
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(7);
    for (int length = 0; length < whole.length; length++) {
      byte[] damaged = Arrays.copyOf(whole, length + 1);
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      Files.write(file, Arrays.copyOf(damaged, length));
      assertThatThrownBy(() -> OutcomeFile.read(file)).isInstanceOf(IOException.class);
    }
    Files.write(file, SerialCopy.bytes(new ArrayList<>()));
    assertThatThrownBy(() -> OutcomeFile.read(file)).isInstanceOf(IOException.class);
  }
}
