package fieldbook.cli;

import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.manual.ReferenceEntry;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "help",
    description = "List the commands, or explain a command, a class or a method.")
final class HelpCommand implements Runnable {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "a command such as render, or a name such as Solid, Solid.twist or extract")
  @Nullable String name;

  @Spec @Nullable CommandSpec self;

  @Override
  public void run() {
    CommandLine fieldbook = Objects.requireNonNull(self).root().commandLine();
    if (name == null) {
      fieldbook.usage(System.out);
    } else if (fieldbook.getSubcommands().containsKey(name)) {
      fieldbook.getSubcommands().get(name).usage(System.out);
    } else {
      System.out.println(
          ReferenceEntry.named(name, List.copyOf(fieldbook.getSubcommands().keySet())).stream()
              .map(entry -> entry.plainText() + "\n\nSee also " + Folders.brief(entry.page()))
              .collect(Collectors.joining("\n\n\n")));
    }
  }
}
