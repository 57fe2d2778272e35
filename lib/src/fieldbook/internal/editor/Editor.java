package fieldbook.internal.editor;

import fieldbook.internal.host.codeview.NumberDrag;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.host.live.WorkingCopy;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.output.gl.Problem;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.swing.JCheckBox;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * The editor. While it is open it holds the sketch's text: it hands that to the window after each
 * pause in the typing, and shows what the window would otherwise draw over the picture. All of it
 * runs on Swing's thread, so a sketch that hangs never stops the typing.
 */
final class Editor implements WorkingCopy.Holder {
  private static final int PAUSE_MILLIS = 150;
  private static final int UPDATE_MILLIS = 100;
  private static final int GUARDED_UPDATES = 10;
  private static final int UPDATES_FOR_A_LOOK_AT_FILES = 3;

  /** Running a half-typed size would open one window after another. */
  private static final Pattern OPENS_WINDOW =
      Pattern.compile("(?<![.\\w])(size|fullScreen|pixelDensity|smooth)\\s*\\(");

  private final RunningSketch sketch;
  private final Runnable onClosed;
  private final @Nullable EditorTask assignment;
  private final OpenFiles files;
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

  private List<String> shownAhead = List.of();
  private List<String> compiledText = List.of();
  private @Nullable Problem compileMistake;
  private @Nullable Problem shownMistake;
  private Optional<Object> canvas = Optional.empty();
  private int updateCount;
  private int guardedUpdates;
  private boolean closed;

  Editor(RunningSketch sketch, @Nullable EditorTask assignment, Runnable onClosed) {
    this.sketch = sketch;
    this.assignment = assignment;
    this.onClosed = onClosed;
    EditorLook.install(sketch.isOnProjector());
    console = new Console();
    controls = new ControlsPane(sketch);
    mistakeBar = new MistakeBar(this::fix);
    scrub = new ScrubPane(sketch.code.scrubber());
    following = new JCheckBox("Follow my typing", true);
    window = new EditorFrame(controls.panel, console.area, this::close);
    files = new OpenFiles(sketch, window.tabs, pause::restart, this::equip);
    addCommands();
    sketch.notices().setEditor(text -> console.add(text + "\n"));
    panelWasHidden = sketch.hidePanel(true);
    List<Source> saved = sketch.workingCopy.saved();
    List<Source> dragged = sketch.workingCopy.shown();
    sketch.workingCopy.hold(this);
    files.lookAtFiles();
    if (!dragged.equals(saved) && !files.isAnyEdited()) {
      files.show(dragged);
    }
    pause.setRepeats(false);
    if (files.texts().equals(OpenFiles.textsOf(dragged)) && sketch.mistake().isEmpty()) {
      handedOver = files.texts();
      compiledText = handedOver;
    } else {
      run();
    }
    updates.start();
    window.frame.setTitle("Editing " + sketch.workingCopy.sketch().name());
    if (sketch.fillsAScreen()) {
      window.leaveNoRoomBeside();
    }
    if (assignment != null) {
      window.addAboveCode(assignment.pane(this::save));
    }
    window.frame.setVisible(true);
    if (assignment != null) {
      assignment.start().ifPresent(this::startAt);
    }
  }

  private void startAt(int place) {
    Tab tab = files.code().get(LineCounter.source(place));
    files.goTo(tab, LineCounter.line(place) - 1);
    tab.scrollCaretToTop();
  }

  private void addCommands() {
    int command = EditorLook.commandKey();
    FindBar find = new FindBar(() -> files.current().area);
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
                        Optional.ofNullable(completers.get(files.current()))
                            .ifPresent(Completer::explain)));
    window.addKey(KeyStroke.getKeyStroke(KeyEvent.VK_F2, 0), this::fix);
    List.of(find.bar, scrub.panel, mistakeBar.panel).forEach(window::addUnderCode);
  }

  void toFront() {
    window.frame.toFront();
    files.current().area.requestFocus();
  }

  /** Gives a new tab its keys, its dragging of numbers and its completion. */
  private void equip(Tab tab) {
    window.takeKeysFrom(tab.area);
    mice.add(new LiteralMouse(tab.area, offset -> startDrag(tab, offset), sketch::isLooping));
    if (tab.isCode()) {
      completers.put(tab, new Completer(tab, suggestions, () -> String.join("\n", files.texts())));
      tab.area.addCaretListener(
          event -> {
            sketch.code.followCaret(
                Math.max(0, files.code().indexOf(tab)), tab.area.getCaretLineNumber());
            pause.restart();
          });
    }
  }

  /** Whether the window has been given the text as it is now. */
  private boolean isHandedOver() {
    return files.texts().equals(handedOver);
  }

  private void runIfFollowing() {
    if (closed || !following.isSelected()) {
      return;
    }
    runShaders();
    if (!isHandedOver() && !isTypingSize() && mice.stream().noneMatch(LiteralMouse::isDragging)) {
      run();
    }
  }

  private boolean isTypingSize() {
    Tab tab = files.current();
    String line =
        tab.area.getText().lines().skip(tab.area.getCaretLineNumber()).findFirst().orElse("");
    return OPENS_WINDOW.matcher(line).find()
        && handedOver.stream().flatMap(String::lines).noneMatch(line::equals);
  }

  private void runShaders() {
    sketch.notices().guard(() -> sketch.typeShaders(files.editedShaders()));
  }

  /** Text that is all gone is on its way to being replaced, so the last picture stays. */
  private void run() {
    runShaders();
    List<Source> sources = files.code().stream().map(Tab::source).toList();
    if (!sources.isEmpty() && !sources.get(0).text().isBlank()) {
      handedOver = files.texts();
      sketch.workingCopy.type(sources);
    }
  }

  private Optional<NumberDrag> startDrag(Tab tab, int offset) {
    if (!following.isSelected() || !tab.isCode() || !isHandedOver()) {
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
        .map(token -> new NumberDrag(sketch.workingCopy, files.code().indexOf(tab), token));
  }

  /** Returns whether all the text has been saved. */
  private boolean save() {
    files.save();
    files.lookAtFiles();
    runShaders();
    if (following.isSelected() && !isHandedOver()) {
      run();
    }
    return !files.isAnyEdited();
  }

  private void update() {
    if (updateCount++ % UPDATES_FOR_A_LOOK_AT_FILES == 0) {
      files.lookAtFiles();
    }
    files.updateTitles();
    showAudience();
    console.update();
    controls.update();
    window.showControls(!controls.isEmpty());
    window.status.setText(
        sketch.status()
            + (isHandedOver() || (following.isSelected() && !isTypingSize())
                ? ""
                : "  ·  Run shows your changes"));
    showMistake(compileMistake != null ? compileMistake : sketch.mistake().orElse(null));
    scrub
        .update()
        .filter(place -> place.line() >= 0)
        .ifPresent(place -> files.goTo(files.code().get(place.tab()), place.line()));
    keepKeyboard();
  }

  /**
   * A sketch's new window takes the keyboard, and would take the typing for commands. The system
   * may hand it over some time after the window's first frame.
   */
  private void keepKeyboard() {
    boolean isNew = !sketch.canvas().equals(canvas) && sketch.canvas().isPresent();
    if (isNew) {
      canvas = sketch.canvas();
      sketch.moveInto(window.roomBeside());
    }
    guardedUpdates =
        isNew || sketch.isOpeningWindow() ? GUARDED_UPDATES : Math.max(0, guardedUpdates - 1);
    if (isNew || (guardedUpdates > 0 && !window.frame.isActive())) {
      toFront();
    }
  }

  /** L shows the typing as it goes, even while the picture waits for Run. */
  private void showAudience() {
    List<String> unrun = isHandedOver() ? List.of() : files.texts();
    if (!unrun.equals(shownAhead)) {
      shownAhead = unrun;
      sketch.code.showAhead(
          unrun.isEmpty() ? List.of() : files.code().stream().map(Tab::source).toList());
    }
  }

  private void showMistake(@Nullable Problem mistake) {
    if (!Objects.equals(mistake, shownMistake)) {
      shownMistake = mistake;
      mistakeBar.show(mistake);
      window.frame.validate();
      files.current().keepCaretInSight();
      files
          .all()
          .forEach(
              tab ->
                  tab.underline(
                      mistake != null && tab.name().equals(mistake.file())
                          ? mistake.line() - 1
                          : -1));
    }
  }

  /** A fix holds the whole file, so it is made only on the very text that it was found for. */
  private void fix() {
    Problem mistake = shownMistake;
    if (mistake == null) {
      return;
    }
    Problem.Fix fix = mistake.fix();
    for (Tab tab : files.all()) {
      if (tab.name().equals(mistake.file())) {
        if (fix != null && files.texts().equals(compiledText)) {
          tab.replaceText(fix.text());
        } else {
          files.goTo(tab, Math.max(0, mistake.line() - 1));
        }
      }
    }
  }

  @Override
  public void dragged(List<Source> sources) {
    EventQueue.invokeLater(
        () -> {
          // Text that is waiting for Run is newer than what was dragged.
          if (isHandedOver()) {
            files.show(sources);
          }
          if (files.texts().equals(OpenFiles.textsOf(sources))) {
            handedOver = files.texts();
          }
        });
  }

  @Override
  public void kept() {
    EventQueue.invokeLater(
        () -> {
          if (isHandedOver()) {
            files.code().forEach(Tab::takeFile);
          }
        });
  }

  @Override
  public void compiled(List<Source> sources, @Nullable Problem mistake) {
    EventQueue.invokeLater(
        () -> {
          compileMistake = mistake;
          compiledText = OpenFiles.textsOf(sources);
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
    if (assignment != null) {
      files.save();
    }
    pause.stop();
    updates.stop();
    files.all().forEach(Tab::keepCopyIfDue);
    sketch.notices().setEditor(null);
    if (files.isAnyEdited()) {
      sketch
          .notices()
          .say("Some text was not saved. It will be there when you open the editor again.");
    }
    sketch.workingCopy.release();
    sketch.typeShaders(Map.of());
    sketch.code.followCaret(0, -1);
    sketch.code.showAhead(List.of());
    sketch.code.scrubber().stop();
    sketch.hidePanel(panelWasHidden);
    console.close();
    window.frame.dispose();
    onClosed.run();
    Optional.ofNullable(assignment).ifPresent(EditorTask::closed);
  }
}
