package fieldbook.internal.host.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.internal.host.compile.Source;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.paint.Look;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeepToolTest {
  private static final String SOURCE =
      """
      \uFEFF// größe: stage.param("size", 1)
      Param a = stage.param("size", /* was 2 */ 1).range(0, 9);
      Param b = stage.param( "sum" , 1 + 1);
      Switch c = stage.toggle("on", false);
      Choice<Look> d = stage.choice("look", Look.LAVA);
      ColorParam e = stage.color("ink", 0x102030);
      Balls f = stage.balls(8, 0.2f, 0.3f);
      """
          .replace("\n", "\r\n");
  @TempDir Path folder;

  private static List<AbstractSetting<?>> moved() {
    List<AbstractSetting<?>> settings =
        List.of(
            new NumberSetting("size", 1),
            new NumberSetting("sum", 2),
            new SwitchSetting("on", false),
            new ChoiceSetting<>("look", Look.LAVA),
            new ColorSetting("ink", 0x102030),
            new NumberSetting("radius", 0.2f).defaultFrom("balls", 1));
    List<String> values = List.of("2.5", "3", "true", "contours", "#abcdef", "0.35");
    IntStream.range(0, 6).forEach(i -> settings.get(i).assign(values.get(i)));
    return settings;
  }

  @Test
  void anArgumentIsLeftAloneIfItsMethodIsCalledTwice() throws IOException {
    String twice = "Balls a = stage.balls(3), b = stage.balls(8, 0.2f, 0.3f);";
    Source source = Source.read(Files.writeString(folder.resolve("A.java"), twice));
    NumberSetting radius = new NumberSetting("radius", 60).defaultFrom("balls", 1);
    radius.assign(30.0);
    assertThat(KeepTool.keep(List.of(source), List.of(source), List.of(radius)))
        .endsWith(": radius");
    assertThat(source.file).hasContent(twice);
  }

  @Test
  void onlyTheDefaultsChange() throws IOException {
    Path file = Files.writeString(folder.resolve("A.java"), SOURCE);
    assertThat(KeepTool.keep(List.of(Source.read(file)), List.of(Source.read(file)), moved()))
        .startsWith("kept 5 of 6")
        .endsWith(": sum");
    assertThat(Files.readString(file))
        .isEqualTo(
            SOURCE
                .replace("*/ 1", "*/ 2.5f")
                .replace("false", "true")
                .replace("LAVA", "CONTOURS")
                .replace("102030", "abcdef")
                .replace("0.2f", "0.35f"));
  }

  @Test
  void aChoiceAddedByOrIsKeptAndGivenUpAgain() throws IOException {
    String plain = "Choice<Look> c = stage.choice(\"look\", Look.LAVA).or(\"mine\", f(1));";
    Path file = Files.writeString(folder.resolve("A.java"), plain);
    ChoiceSetting<Look> look = new ChoiceSetting<>("look", Look.LAVA).or("mine", Look.CLASSIC);
    look.assign("mine");
    KeepTool.keep(List.of(Source.read(file)), List.of(Source.read(file)), List.of(look));
    assertThat(file).hasContent(plain.replace(".or", ".initially(\"mine\").or"));
    look = new ChoiceSetting<>("look", Look.LAVA).initially("mine").or("mine", Look.CLASSIC);
    assertThat(look.text()).isEqualTo("mine");
    look.assign("lava");
    KeepTool.keep(List.of(Source.read(file)), List.of(Source.read(file)), List.of(look));
    assertThat(file).hasContent(plain);
  }

  @Test
  void aFileThatHasChangedIsLeftAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("A.java"), SOURCE);
    List<Source> running = List.of(Source.read(file));
    Files.writeString(file, SOURCE + " ");
    assertThatThrownBy(() -> KeepTool.keep(running, running, moved()))
        .hasMessageContaining("has changed");
    assertThat(Files.readString(file)).isEqualTo(SOURCE + " ");
  }
}
