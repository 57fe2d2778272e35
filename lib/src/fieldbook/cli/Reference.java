package fieldbook.cli;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The build's step that writes the Javadoc of the users' packages. */
public final class Reference {
  private Reference() {}

  /** Takes the folder to write to. */
  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0]);
    Path sources = Folders.home().resolve("lib/src");
    FileTrees.remove(target);
    Stream<String> packages =
        FileTrees.files(sources.resolve("fieldbook")).stream()
            .map(file -> String.valueOf(sources.relativize(file).getParent()))
            .map(folder -> folder.replace(File.separatorChar, '.'))
            .filter(name -> !name.matches("fieldbook\\.(internal|cli)\\b.*"))
            .distinct()
            .sorted();
    Stream<String> options =
        Stream.of(
            "-d",
            target.toString(),
            "-sourcepath",
            sources + File.pathSeparator + Folders.home().resolve("lib/api"),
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
    String[] all = Stream.concat(options, packages).toArray(String[]::new);
    if (java.util.spi.ToolProvider.findFirst("javadoc")
            .orElseThrow()
            .run(System.out, System.err, all)
        != 0) {
      throw new Failure("javadoc has failed");
    }
  }
}
