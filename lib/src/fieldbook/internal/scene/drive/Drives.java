package fieldbook.internal.scene.drive;

import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Drive;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.scene.settings.Settings;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** Sets each driven setting to its formula's value at a step of the clock. */
public final class Drives {
  private final List<AbstractSetting<?>> settings;
  private final SceneClock clock;
  private final Supplier<Sound> sound;
  private final Consumer<String> warn;
  private final ToDoubleFunction<String> names = this::valueOf;
  private double time;
  private Glide glide = new Glide(Map.of(), 0);

  public Drives(Settings settings, SceneClock clock, Supplier<Sound> sound, Consumer<String> warn) {
    this.settings = settings.all();
    this.clock = clock;
    this.sound = sound;
    this.warn = warn;
  }

  public Glide glide() {
    return glide;
  }

  public void glide(Glide glide) {
    this.glide = glide;
  }

  /** Returns whether any setting is driven. */
  public boolean apply(int step) {
    int steps = clock.loop().steps();
    time = (double) (steps > 0 ? step % steps : step) / FixedStep.STEPS_A_SECOND;
    boolean any = false;
    for (int i = 0; i < settings.size(); i++) {
      Drive drive = settings.get(i).currentDrive();
      if (drive != null) {
        apply(settings.get(i), drive);
        any = true;
      }
    }
    return any;
  }

  private void apply(AbstractSetting<?> setting, Drive drive) {
    double value = drive.formula.value(names);
    if (Double.isNaN(value)) {
      setting.assign(setting.undrivenValue());
      warnOnce(setting, drive, "gives no number", "has its own value");
    } else if (!setting.follow(glide.toward(setting, value))) {
      warnOnce(setting, drive, "goes past the limit of " + setting.text(), "is held there");
    }
    if (sound.get() == Sound.SILENCE
        && !Collections.disjoint(drive.formula.names(), Drive.SOUND)
        && drive.mayWarn()) {
      warn.accept("the drive of " + setting.name() + " hears only silence; give it --audio FILE");
    }
  }

  private void warnOnce(AbstractSetting<?> setting, Drive drive, String fault, String outcome) {
    if (drive.mayWarn()) {
      warn.accept(
          "the drive of "
              + setting.name()
              + " "
              + fault
              + " at t = "
              + Words.number(time, 4)
              + "; whenever it does, "
              + setting.name()
              + " "
              + outcome);
    }
  }

  private double valueOf(String name) {
    return switch (name) {
      case "t" -> time;
      case "phase" -> clock.phaseAt(time);
      default -> sound.get().at(Drive.SOUND.indexOf(name), time);
    };
  }
}
