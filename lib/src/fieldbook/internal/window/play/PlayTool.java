package fieldbook.internal.window.play;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.scene.drive.MidiInputs;
import fieldbook.internal.scene.drive.MidiMapping;
import fieldbook.internal.scene.drive.Sound;
import fieldbook.internal.scene.drive.SoundFile;
import fieldbook.internal.scene.drive.Speaker;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.TriggerSetting;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import fieldbook.internal.window.ui.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** D types a drive, J joins a control to a knob, and the scene's sound is played. */
public final class PlayTool implements Tool {
  private final TriggerSetting button =
      new TriggerSetting("drive", () -> askForDrive(Optional.empty()))
          .group("scene")
          .help("D, or a right click on a control: have it follow a formula");
  private @Nullable LoadContext context;
  private @Nullable Speaker speaker;
  private @Nullable MidiInputs midi;
  private @Nullable MidiMapping knobs;
  private Sound playing = Sound.SILENCE;
  private String sketch = "";
  private String learning = "";

  @Override
  public void attach(LoadContext context) {
    this.context = context;
    RunOptions options = context.session().options();
    if (context.session().isWindow() && !options.sketch().equals(sketch)) {
      sketch = options.sketch();
      knobs = null;
      if (Files.exists(knobFile())) {
        context.session().notices().guard(this::connect);
      }
    }
  }

  private LoadContext context() {
    return Objects.requireNonNull(context);
  }

  private Path knobFile() {
    return context()
        .session()
        .options()
        .ownFolder()
        .resolve("data/midi")
        .resolve(sketch + ".properties");
  }

  private int connect() {
    knobs = knobs != null ? knobs : new MidiMapping(knobFile());
    midi = midi != null ? midi : new MidiInputs();
    return midi.connect(context().session().notices()::warn);
  }

  @Override
  public List<AbstractSetting<?>> controls() {
    return List.of(button);
  }

  @Override
  public Map<String, String> keys() {
    return Map.of("D", "drive a control by a formula", "J", "join a control to a MIDI knob");
  }

  @Override
  public boolean key(Key key) {
    if (key.letter() == 'd') {
      askForDrive(Workspace.of(context().session()).chosen());
    } else if (key.letter() == 'j') {
      learn(Workspace.of(context().session()).chosen().filter(this::isDrivable), key.shift());
    }
    return key.letter() == 'd' || key.letter() == 'j';
  }

  private boolean isDrivable(AbstractSetting<?> setting) {
    return setting.takesNumbers() && context().settings().all().contains(setting);
  }

  private void askForDrive(Optional<AbstractSetting<?>> chosen) {
    Workspace.of(context().session())
        .ask(
            "NAME = a formula of t, phase, level, bass, mid, treble and beat:",
            chosen
                .filter(this::isDrivable)
                .map(setting -> setting.name() + " = " + setting.driveText())
                .orElse(""),
            typed -> {
              Scene scene = new Scene(sketch);
              scene.drive(typed);
              scene.drives.forEach(
                  (name, formula) -> context().settings().named(name).setDrive(formula));
            });
  }

  private void learn(Optional<AbstractSetting<?>> chosen, boolean forget) {
    Notices notices = context().session().notices();
    String name =
        chosen
            .orElseThrow(
                () -> new BadInput("point at a slider, a switch or a choice, and then press J"))
            .name();
    boolean connected = connect() > 0;
    if (forget) {
      Objects.requireNonNull(knobs).learn("", name);
      notices.say(name + " has no knob now");
    } else if (connected) {
      learning = name;
      notices.say("turn a knob for " + name);
    } else {
      notices.warn("there is no MIDI device; plug one in, and press J again");
    }
  }

  @Override
  public void beforeFrame(LoadContext context) {
    Session session = context.session();
    if (midi != null && knobs != null) {
      MidiMapping known = knobs;
      midi.mail
          .take()
          .forEach(
              (knob, place) -> {
                if (!learning.isEmpty()) {
                  String name = learning;
                  learning = "";
                  known.learn(knob, name);
                  session
                      .notices()
                      .say(
                          "knob "
                              + knob
                              + " turns "
                              + name
                              + ", once it passes the slider; Shift+J forgets it");
                }
                known.turn(knob, place, context.settings());
              });
    }
    if (session.sceneState().sound() != playing) {
      Optional.ofNullable(speaker).ifPresent(Speaker::close);
      playing = session.sceneState().sound();
      speaker =
          playing instanceof SoundFile file ? new Speaker(file, session.notices()::warn) : null;
    }
    if (speaker != null) {
      speaker.follow(
          session.sceneState().clock().loop().wrap(session.sceneState().clock().time()),
          Workspace.of(session).isInRealTime() && context.sceneController().isCurrent());
    }
  }

  @Override
  public boolean hasNews() {
    return midi != null && !midi.mail.isEmpty();
  }
}
