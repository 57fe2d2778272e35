package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "install",
    description = "Put Fieldbook into the Processing IDE, as a contributed library.")
final class InstallCommand implements Runnable {
  @Option(
      names = "--sketchbook",
      paramLabel = "DIR",
      description = "the IDE's sketchbook, if it is not where its preferences say")
  @Nullable Path sketchbook;

  @Override
  public void run() {
    Path libraries =
        (sketchbook != null ? sketchbook : Libraries.sketchbook())
            .toAbsolutePath()
            .resolve("libraries");
    Path library = libraries.resolve(ContributedLibrary.NAME);
    if (!Folders.list(library).isEmpty()
        && !Files.exists(library.resolve("library.properties"))
        && !Files.isDirectory(library.resolve("library"))) {
      throw new BadInput(
          library
              + " is there already and is not a library, so it has been left as it is; move it away first");
    }
    // The new copy is whole before the old one goes.
    Path draft = libraries.resolve(".fieldbook-new");
    Path old = libraries.resolve(".fieldbook-old");
    try {
      try {
        FileTrees.remove(draft);
        FileTrees.remove(old);
        ContributedLibrary.layOut(draft);
        if (Files.exists(library, LinkOption.NOFOLLOW_LINKS)) {
          Files.move(library, old);
        }
        Files.move(draft, library);
        FileTrees.remove(old);
      } finally {
        FileTrees.remove(draft);
      }
    } catch (IOException e) {
      throw AtomicFile.failure(library, e);
    }
    System.out.println(library);
    System.err.println(
        "Restart Processing, and open File > Examples > Contributed Libraries > Fieldbook.");
  }
}
