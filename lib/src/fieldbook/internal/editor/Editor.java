package fieldbook.internal.editor;

import fieldbook.internal.host.codeview.NumberDrag;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Draft;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.output.gl.Problem;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * The editor. While it is open it holds the sketch's text: it hands that to the window after each
 * pause in the typing, and shows what the window would otherwise draw over the picture. All of it
 * runs on Swing's thread, so a sketch that hangs never stops the typing.
 */
final class Editor implements Draft.Holder {
  private static final int PAUSE_MILLIS = 150;
  private static final int UPDATE_MILLIS = 100;
  private static final int UPDATES_FOR_A_LOOK_AT_FILES = 3;

  /** Running a half-typed size would open one window after another. */
  private static final Pattern OPENS_WINDOW =
      Pattern.compile("(?<![.\\w])(size|fullScreen|pixelDensity|smooth)\\s*\\(");

  private final RunningSketch sketch;
  private final Runnable onClosed;
  private final List<Tab> tabs = new ArrayList<>();
  private final Map<Tab, Completer> completers = new HashMap<>();
  private final List<LiteralMouse> mice = new ArrayList<>();
  private final Suggestions suggestions = new Suggestions();
  private final Timer pause = new Timer(PAUSE_MILLIS, event -> runIfFollowing());
  private final Timer updates = new Timer(UPDATE_MILLIS, event -> update());
  private final EditorFrame window;
  private final JCheckBox following;
  private final Console console;
  private final ControlsPane controls;
  private final MistakeBar mistakeBar;
  private final ScrubPane scrub;
  private final boolean panelWasHidden;

  /** The text that was last handed to the window. */
  private List<String> handedOver = List.of();

  private List<String> compiledText = List.of();
  private @Nullable Problem compileMistake;
  private @Nullable Problem shownMistake;
  private Optional<Object> canvas = Optional.empty();
  private int updateCount;
  private boolean closed;

  Editor(RunningSketch sketch, Runnable onClosed) {
    this.sketch = sketch;
    this.onClosed = onClosed;
    EditorLook.install(sketch.isOnProjector());
    console = new Console();
    controls = new ControlsPane(sketch);
    mistakeBar = new MistakeBar(this::fix);
    scrub = new ScrubPane(sketch.code);
    following = new JCheckBox("Follow my typing", true);
    window = new EditorFrame(controls.panel, console.area, this::close);
    addCommands();
    sketch.notices().setEditor(text -> console.add(text + "\n"));
    panelWasHidden = sketch.hidePanel(true);
    List<Source> saved = sketch.draft.saved();
    List<Source> dragged = sketch.draft.shown();
    sketch.draft.hold(this);
    lookAtFiles();
    if (!dragged.equals(saved) && tabs.stream().noneMatch(Tab::isEdited)) {
      show(dragged);
    }
    pause.setRepeats(false);
    if (texts().equals(textsOf(dragged)) && sketch.mistake().isEmpty()) {
      handedOver = texts();
      compiledText = handedOver;
    } else {
      run();
    }
    updates.start();
    window.frame.setTitle("Editing " + sketch.draft.sketch().name());
    window.frame.setVisible(true);
  }

  private void addCommands() {
    int command = EditorLook.commandKey();
    FindBar find = new FindBar(() -> current().area);
    window.addCommand("Save", KeyStroke.getKeyStroke(KeyEvent.VK_S, command), this::save);
    window.addCommand("Run", KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, command), this::run);
    window.addTool(
        following, "Untick this to perform: the picture then waits for Run. F4 switches it.");
    following.addItemListener(event -> runIfFollowing());
    window.addKey(KeyStroke.getKeyStroke(KeyEvent.VK_F4, 0), following::doClick);
    window.addCommand("Pause", KeyStroke.getKeyStroke(KeyEvent.VK_P, command), sketch::togglePause);
    window.addCommand("Restart", KeyStroke.getKeyStroke(KeyEvent.VK_R, command), sketch::restart);
    window.addCommand(
        "Line by line", KeyStroke.getKeyStroke(KeyEvent.VK_L, command), scrub::toggle);
    window.addCommand("Find", KeyStroke.getKeyStroke(KeyEvent.VK_F, command), find::open);
    window.addCommand(
        "Help",
        KeyStroke.getKeyStroke(KeyEvent.VK_F1, 0),
        () ->
            sketch
                .notices()
                .guard(
                    () ->
                        Optional.ofNullable(completers.get(current()))
                            .ifPresent(Completer::explain)));
    window.addKey(KeyStroke.getKeyStroke(KeyEvent.VK_F2, 0), this::fix);
    List.of(find.bar, scrub.panel, mistakeBar.panel).forEach(window::addUnderCode);
  }

  private Tab current() {
    return tabs.get(Math.max(0, window.tabs.getSelectedIndex()));
  }

  /**
   * The tabs that make up the sketch, in the order of its files. One that has gone keeps its text.
   */
  private List<Tab> codeTabs() {
    List<Path> files = sketch.draft.sketch().files();
    return files.stream()
        .flatMap(file -> tabs.stream().filter(tab -> tab.file.equals(file)))
        .toList();
  }

  private List<String> texts() {
    return codeTabs().stream().map(tab -> tab.area.getText()).toList();
  }

  void toFront() {
    window.frame.toFront();
    current().area.requestFocus();
  }

  /** Opens a tab for each new file, and takes up what other programs have saved. */
  private void lookAtFiles() {
    for (Path file :
        Stream.concat(sketch.draft.sketch().files().stream(), sketch.shaders().stream()).toList()) {
      if (tabs.stream().noneMatch(tab -> tab.file.equals(file)) && Files.isReadable(file)) {
        addTab(file);
      }
    }
    tabs.forEach(Tab::lookAtFile);
    List<Source> saved = codeTabs().stream().map(Tab::saved).toList();
    List<Source> known = sketch.draft.saved();
    if (saved.size() != known.size()
        || IntStream.range(0, saved.size())
            .anyMatch(i -> !Arrays.equals(saved.get(i).bytes(), known.get(i).bytes()))) {
      sketch.draft.noteSaved(saved);
      pause.restart();
    }
  }

  private void addTab(Path file) {
    Tab tab = new Tab(file, sketch.notices(), pause::restart);
    tabs.add(tab);
    window.tabs.addTab(" " + tab.name(), tab.panel);
    window.takeKeysFrom(tab.area);
    mice.add(new LiteralMouse(tab.area, offset -> startDrag(tab, offset), sketch::isLooping));
    if (tab.isCode()) {
      completers.put(tab, new Completer(tab, suggestions, () -> String.join("\n", texts())));
      tab.area.addCaretListener(
          event -> {
            sketch.code.followCaret(
                Math.max(0, codeTabs().indexOf(tab)), tab.area.getCaretLineNumber());
            pause.restart();
          });
    }
  }

  private void runIfFollowing() {
    if (!closed
        && following.isSelected()
        && !texts().equals(handedOver)
        && !isTypingSize()
        && mice.stream().noneMatch(LiteralMouse::isDragging)) {
      run();
    }
  }

  private boolean isTypingSize() {
    Tab tab = current();
    String line =
        tab.area.getText().lines().skip(tab.area.getCaretLineNumber()).findFirst().orElse("");
    return OPENS_WINDOW.matcher(line).find()
        && handedOver.stream().flatMap(String::lines).noneMatch(line::equals);
  }

  /** Text that is all gone is on its way to being replaced, so the last picture stays. */
  private void run() {
    List<Source> sources = codeTabs().stream().map(Tab::source).toList();
    if (!sources.isEmpty() && !sources.get(0).text().isBlank()) {
      handedOver = texts();
      sketch.draft.type(sources);
    }
  }

  private Optional<NumberDrag> startDrag(Tab tab, int offset) {
    if (!following.isSelected() || !tab.isCode() || !texts().equals(handedOver)) {
      return Optional.empty();
    }
    String before = tab.area.getText().substring(0, offset);
    if (OPENS_WINDOW.matcher(before.substring(before.lastIndexOf('\n') + 1)).find()) {
      return Optional.empty();
    }
    long place = before.chars().filter(one -> one < 128 && one != '\n').count();
    return Token.of(tab.source().text()).stream()
        .flatMap(List::stream)
        .filter(token -> token.isLiteral() && token.offset() == place)
        .findFirst()
        .map(token -> new NumberDrag(sketch.draft, codeTabs().indexOf(tab), token));
  }

  private void save() {
    tabs.forEach(tab -> sketch.notices().guard(tab::save));
    lookAtFiles();
    if (following.isSelected() && !texts().equals(handedOver)) {
      run();
    }
  }

  private void update() {
    if (updateCount++ % UPDATES_FOR_A_LOOK_AT_FILES == 0) {
      lookAtFiles();
    }
    for (int i = 0; i < tabs.size(); i++) {
      window.tabs.setTitleAt(i, " " + tabs.get(i).name() + (tabs.get(i).isEdited() ? " •" : ""));
    }
    console.update();
    controls.update();
    window.showControls(!controls.isEmpty());
    window.status.setText(
        sketch.status()
            + (texts().equals(handedOver) || (following.isSelected() && !isTypingSize())
                ? ""
                : "  ·  Run shows your changes"));
    showMistake(compileMistake != null ? compileMistake : sketch.mistake().orElse(null));
    scrub
        .update()
        .filter(place -> place.line() >= 0)
        .ifPresent(place -> goTo(codeTabs().get(place.tab()), place.line()));
    if (!sketch.canvas().equals(canvas) && sketch.canvas().isPresent()) {
      // A new window has taken the keyboard, and may lie over this one.
      canvas = sketch.canvas();
      sketch.moveInto(window.roomBeside());
      toFront();
    }
  }

  private void goTo(Tab tab, int line) {
    window.tabs.setSelectedComponent(tab.panel);
    tab.goTo(line);
  }

  private void showMistake(@Nullable Problem mistake) {
    if (!Objects.equals(mistake, shownMistake)) {
      shownMistake = mistake;
      mistakeBar.show(mistake);
      window.frame.validate();
      current().keepCaretInSight();
      tabs.forEach(
          tab ->
              tab.underline(
                  mistake != null && tab.name().equals(mistake.file()) ? mistake.line() - 1 : -1));
    }
  }

  /** A fix holds the whole file, so it is made only on the very text that it was found for. */
  private void fix() {
    Problem mistake = shownMistake;
    if (mistake == null) {
      return;
    }
    Problem.Fix fix = mistake.fix();
    for (Tab tab : tabs) {
      if (tab.name().equals(mistake.file())) {
        if (fix != null && texts().equals(compiledText)) {
          tab.replaceText(fix.text());
        } else {
          goTo(tab, Math.max(0, mistake.line() - 1));
        }
      }
    }
  }

  private void show(List<Source> sources) {
    for (Source source : sources) {
      tabs.stream()
          .filter(tab -> tab.file.equals(source.file))
          .forEach(tab -> tab.replaceText(new FileText(source.bytes()).text()));
    }
  }

  @Override
  public void dragged(List<Source> sources) {
    EventQueue.invokeLater(
        () -> {
          // Text that is waiting for Run is newer than what was dragged.
          if (texts().equals(handedOver)) {
            show(sources);
          }
          if (texts().equals(textsOf(sources))) {
            handedOver = texts();
          }
        });
  }

  private static List<String> textsOf(List<Source> sources) {
    return sources.stream().map(source -> new FileText(source.bytes()).text()).toList();
  }

  @Override
  public void kept() {
    EventQueue.invokeLater(
        () -> {
          if (texts().equals(handedOver)) {
            codeTabs().forEach(Tab::takeFile);
          }
        });
  }

  @Override
  public void compiled(List<Source> sources, @Nullable Problem mistake) {
    EventQueue.invokeLater(
        () -> {
          compileMistake = mistake;
          compiledText = textsOf(sources);
          showMistake(mistake);
        });
  }

  @Override
  public void dismissed() {
    EventQueue.invokeLater(this::close);
  }

  void close() {
    if (closed) {
      return;
    }
    closed = true;
    pause.stop();
    updates.stop();
    tabs.forEach(Tab::keepCopyIfDue);
    sketch.notices().setEditor(null);
    if (tabs.stream().anyMatch(Tab::isEdited)) {
      sketch
          .notices()
          .say("Some text was not saved. It will be there when you open the editor again.");
    }
    sketch.draft.release();
    sketch.code.followCaret(0, -1);
    sketch.code.stopScrubbing();
    sketch.hidePanel(panelWasHidden);
    console.close();
    window.frame.dispose();
    onClosed.run();
  }
}
