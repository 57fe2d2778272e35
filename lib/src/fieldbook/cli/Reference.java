package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.io.Assets;
import fieldbook.io.Folders;
import fieldbook.io.Trees;
import fieldbook.io.WholeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The build's step that writes the Javadoc, with all that is marked internal left out. */
@Internal
public final class Reference {
  private static final Pattern INTERNAL_TYPE = Pattern.compile("(?m)^@Internal$");

  private static final Pattern MARKED = Pattern.compile("(?m)^ *@Internal\\b");

  /**
   * Javadoc lists the nested types and the constants of a hidden type, unless they are hidden too.
   */
  private static final Pattern LISTED_APART =
      Pattern.compile(
          MARKED + "|^  (@\\w+\\s+)?((\\w+ )*(class|record|enum|interface) |\\w[\\w ]* [A-Z_]+ =)");

  private Reference() {}

  /** Takes the folder to write to. */
  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0]);
    Path sources = Folders.home().resolve("lib/src");
    Path copies = target.resolveSibling("apidocs-sources");
    Trees.remove(target);
    Trees.remove(copies);
    Set<String> packages = new TreeSet<>();
    for (Path file : Trees.files(sources.resolve("fieldbook"))) {
      String text = Assets.text(file);
      Path name = sources.relativize(file);
      if (text.contains("\npublic ") && !INTERNAL_TYPE.matcher(text).find()) {
        packages.add(String.valueOf(name.getParent()).replace(File.separatorChar, '.'));
      }
      // Of two comments before a declaration, javadoc reads the last.
      String hidden =
          (INTERNAL_TYPE.matcher(text).find() ? LISTED_APART : MARKED)
              .matcher(text)
              .replaceAll("/** @hidden */ $0");
      WholeFile.write(copies.resolve(name), out -> out.write(hidden.getBytes(UTF_8)));
    }
    Stream<String> options =
        Stream.of(
            "-d",
            target.toString(),
            "-sourcepath",
            copies + File.pathSeparator + Folders.home().resolve("lib/api"),
            "-classpath",
            System.getProperty("java.class.path"),
            "-encoding",
            "UTF-8",
            "-public",
            "-quiet",
            "-notimestamp",
            "-Xdoclint:all,-missing",
            "-bottom",
            "Fieldbook " + Main.Version.number());
    String[] all = Stream.concat(options, packages.stream()).toArray(String[]::new);
    if (java.util.spi.ToolProvider.findFirst("javadoc")
            .orElseThrow()
            .run(System.out, System.err, all)
        != 0) {
      throw new Failure("javadoc has failed");
    }
  }
}
