package fieldbook.play;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.drive.Knobs;
import fieldbook.drive.MidiInputs;
import fieldbook.drive.Sound;
import fieldbook.drive.SoundFile;
import fieldbook.drive.Speaker;
import fieldbook.param.AbstractSetting;
import fieldbook.param.Scene;
import fieldbook.param.TriggerSetting;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.Notices;
import fieldbook.stage.run.RunOptions;
import fieldbook.stage.run.Session;
import fieldbook.stage.ui.Key;
import fieldbook.stage.ui.Tool;
import fieldbook.stage.ui.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** D types a drive, J joins a control to a knob, and the scene's sound is played. */
@Internal
public final class PlayTool implements Tool {
  private final TriggerSetting button =
      new TriggerSetting("drive", () -> askForDrive(Optional.empty()))
          .group("scene")
          .help("D, or a right click on a control: have it follow a formula");
  private @Nullable Declarations declared;
  private @Nullable Speaker speaker;
  private @Nullable MidiInputs midi;
  private @Nullable Knobs knobs;
  private Sound playing = Sound.SILENCE;
  private String sketch = "";
  private String learning = "";

  @Override
  public void attach(Declarations declared) {
    this.declared = declared;
    RunOptions options = declared.session.options;
    if (declared.session.isWindow() && !options.sketch().equals(sketch)) {
      sketch = options.sketch();
      knobs = null;
      if (Files.exists(knobFile())) {
        declared.session.notices.guard(this::connect);
      }
    }
  }

  private Declarations declared() {
    return Objects.requireNonNull(declared);
  }

  private Path knobFile() {
    return declared()
        .session
        .options
        .ownFolder()
        .resolve("data/midi")
        .resolve(sketch + ".properties");
  }

  private int connect() {
    knobs = knobs != null ? knobs : new Knobs(knobFile());
    midi = midi != null ? midi : new MidiInputs();
    return midi.connect(declared().session.notices::warn);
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
      askForDrive(Workspace.of(declared().session).chosen());
    } else if (key.letter() == 'j') {
      learn(Workspace.of(declared().session).chosen().filter(this::isDrivable), key.shift());
    }
    return key.letter() == 'd' || key.letter() == 'j';
  }

  private boolean isDrivable(AbstractSetting<?> setting) {
    return setting.takesNumbers() && declared().settings.all().contains(setting);
  }

  private void askForDrive(Optional<AbstractSetting<?>> chosen) {
    Workspace.of(declared().session)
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
                  (name, formula) -> declared().settings.named(name).setDrive(formula));
            });
  }

  private void learn(Optional<AbstractSetting<?>> chosen, boolean forget) {
    Notices notices = declared().session.notices;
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
  public void beforeFrame(Declarations declared) {
    Session session = declared.session;
    if (midi != null && knobs != null) {
      Knobs known = knobs;
      midi.mail
          .take()
          .forEach(
              (knob, place) -> {
                if (!learning.isEmpty()) {
                  String name = learning;
                  learning = "";
                  known.learn(knob, name);
                  session.notices.say(
                      "knob "
                          + knob
                          + " turns "
                          + name
                          + ", once it passes the slider; Shift+J forgets it");
                }
                known.turn(knob, place, declared.settings);
              });
    }
    if (session.sound != playing) {
      Optional.ofNullable(speaker).ifPresent(Speaker::close);
      playing = session.sound;
      speaker = playing instanceof SoundFile file ? new Speaker(file, session.notices::warn) : null;
    }
    if (speaker != null) {
      speaker.follow(
          session.clock.loop().wrap(session.clock.time()),
          Workspace.of(session).isInRealTime() && declared.isCurrent());
    }
  }
}
