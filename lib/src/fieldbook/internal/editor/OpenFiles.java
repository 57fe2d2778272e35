package fieldbook.internal.editor;

import fieldbook.internal.host.compile.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JTabbedPane;

/** The editor's tabs: one for each file of the sketch, and one for each of its shaders. */
final class OpenFiles {
  private final RunningSketch sketch;
  private final JTabbedPane pane;
  private final Runnable onEdit;
  private final Consumer<Tab> onOpen;
  private final List<Tab> tabs = new ArrayList<>();

  OpenFiles(RunningSketch sketch, JTabbedPane pane, Runnable onEdit, Consumer<Tab> onOpen) {
    this.sketch = sketch;
    this.pane = pane;
    this.onEdit = onEdit;
    this.onOpen = onOpen;
  }

  List<Tab> all() {
    return List.copyOf(tabs);
  }

  Tab current() {
    return tabs.get(Math.max(0, pane.getSelectedIndex()));
  }

  /** The tabs that make up the sketch, in the order of its files. */
  List<Tab> code() {
    return sketch.workingCopy.sketch().files().stream().flatMap(file -> of(file).stream()).toList();
  }

  private Optional<Tab> of(Path file) {
    return tabs.stream().filter(tab -> tab.file.equals(file)).findFirst();
  }

  /** The text of each of {@link #code}. */
  List<String> texts() {
    return code().stream().map(tab -> tab.area.getText()).toList();
  }

  static List<String> textsOf(List<Source> sources) {
    return sources.stream().map(source -> new FileText(source.bytes()).text()).toList();
  }

  /** The text of each shader that has not been saved. */
  Map<Path, String> editedShaders() {
    return tabs.stream()
        .filter(tab -> !tab.isCode() && tab.isEdited())
        .collect(Collectors.toMap(tab -> tab.file, tab -> tab.area.getText()));
  }

  boolean isAnyEdited() {
    return tabs.stream().anyMatch(Tab::isEdited);
  }

  /** Opens a tab for each new file, and takes up what other programs have saved. */
  void lookAtFiles() {
    for (Path file :
        Stream.concat(sketch.workingCopy.sketch().files().stream(), sketch.shaders().stream())
            .toList()) {
      if (of(file).isEmpty() && Files.isReadable(file)) {
        Tab tab = new Tab(file, sketch.notices(), onEdit);
        tabs.add(tab);
        pane.addTab(" " + tab.name(), tab.panel);
        onOpen.accept(tab);
      }
    }
    tabs.forEach(Tab::lookAtFile);
    List<Source> saved = code().stream().map(Tab::saved).toList();
    List<Source> known = sketch.workingCopy.saved();
    if (saved.size() != known.size()
        || IntStream.range(0, saved.size())
            .anyMatch(i -> !Arrays.equals(saved.get(i).bytes(), known.get(i).bytes()))) {
      sketch.workingCopy.noteSaved(saved);
      onEdit.run();
    }
  }

  /** Puts a dot on each tab that has not been saved. */
  void updateTitles() {
    for (int i = 0; i < tabs.size(); i++) {
      pane.setTitleAt(i, " " + tabs.get(i).name() + (tabs.get(i).isEdited() ? " •" : ""));
    }
  }

  /** Replaces the tabs' text, as an edit that can be undone. */
  void show(List<Source> sources) {
    for (Source source : sources) {
      of(source.file).ifPresent(tab -> tab.replaceText(new FileText(source.bytes()).text()));
    }
  }

  /** Turns to a tab, and puts the caret on a line, counted from 0. */
  void goTo(Tab tab, int line) {
    pane.setSelectedComponent(tab.panel);
    tab.goTo(line);
  }

  /** A tab that cannot be saved says why, and keeps its text. */
  void save() {
    tabs.forEach(tab -> sketch.notices().guard(tab::save));
  }
}
