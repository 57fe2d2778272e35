package fieldbook.internal.manual;

import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A small sketch that the manual shows with its picture.
 *
 * @param name what it shows, as Stage_backdrop or Material; and its picture's name
 * @param listed whether its code is printed, or only its picture
 */
public record Example(String name, String code, boolean listed) {
  /** A sketch in the tutorial, and the picture that follows it. */
  private static final Pattern TUTORIAL_STEP =
      Pattern.compile(
          "(?s)```java\n((?:(?!```).)*)```\\s+!\\[[^]]*]\\(reference/pictures/(\\w+)\\.jpg");

  /**
   * The sketches of docs/examples and of the tutorial. One that is named after a type and shows the
   * type's first constant is also drawn with each of the others.
   */
  public static List<Example> all(Path docs, List<ApiType> types) throws IOException {
    List<Example> all = new ArrayList<>();
    for (Path file : Folders.list(docs.resolve("examples"))) {
      if (AtomicFile.extension(file).equals("pde")) {
        Example example = new Example(AtomicFile.stem(file), Assets.text(file), true);
        all.add(example);
        types.stream()
            .filter(type -> type.name().equals(example.name()))
            .forEach(type -> all.addAll(example.forEachConstant(type)));
      }
    }
    TUTORIAL_STEP
        .matcher(Assets.text(docs.resolve("tutorial.md")))
        .results()
        .forEach(step -> all.add(new Example(step.group(2), step.group(1), true)));
    return all;
  }

  private List<Example> forEachConstant(ApiType type) {
    List<String> constants =
        type.members().stream()
            .filter(member -> member.kind() == ApiType.Kind.CONSTANT)
            .filter(member -> member.signature().startsWith(name + " "))
            .map(member -> name + "." + member.name())
            .toList();
    if (constants.isEmpty() || !code.contains(constants.get(0))) {
      return List.of();
    }
    return constants.stream()
        .map(one -> new Example(one.replace('.', '_'), code.replace(constants.get(0), one), false))
        .toList();
  }

  /** The name of the example for a type, or for one of its members. */
  static String nameFor(String... parts) {
    return String.join("_", parts).replace('.', '_');
  }

  /** Its picture, from the folder of the reference. */
  public String picture() {
    return "pictures/" + name + ".jpg";
  }

  /** Changes with its code, to tell when its picture is out of date. */
  public String checksum() {
    return Integer.toHexString(code.hashCode());
  }
}
