package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.param.View;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Notes what is changed in a window as a {@link Take}, and makes a take's changes again. */
final class TakePlayer {
  /** How things stood when the last frame's steps were over. It outlives a reload. */
  private static final class Seen {
    Map<String, Object> params = Map.of();
    Map<String, String> drives = Map.of();
    Loop loop = Loop.NONE;
    double time;
    @Nullable View camera;
  }

  final Take take;
  private final Seen seen;
  private final SceneClock clock;
  private final boolean recording;
  private final Settings settings;
  private final Controls controls;
  private final Supplier<List<ScenePart>> parts;

  TakePlayer(
      SceneState state,
      boolean inWindow,
      Settings settings,
      Controls controls,
      Supplier<List<ScenePart>> parts) {
    take = state.keep(Take.class, 1, Take::new);
    seen = state.keep(Seen.class, 1, Seen::new);
    clock = state.clock();
    recording = inWindow;
    this.settings = settings;
    this.controls = controls;
    this.parts = parts;
  }

  /** Before the effects are reset: goes back to how things stood at the start of the take. */
  void open() {
    take.made = 0;
    if (!take.changes.isEmpty()) {
      Change first = take.changes.get(take.made++);
      settings.restoreDrives(first.drives);
      make(first, true);
    }
  }

  /** After the effects are reset: a window with no take begins one. */
  void begin() {
    if (recording && take.changes.isEmpty()) {
      Change first = new Change(0, 0);
      first.params.putAll(settings.values());
      first.drives.putAll(settings.drives());
      first.loop = clock.loop().seconds();
      first.camera = controls.is3D() ? controls.view() : null;
      parts.get().forEach(part -> part.record(first, true));
      take.add(first);
      seen.camera = first.camera;
    }
    markRecorded(0);
  }

  /** Notes whatever has been changed since {@link #markRecorded}. */
  void record() {
    if (!recording || take.changes.isEmpty()) {
      return;
    }
    Change change = new Change(seen.time, clock.stepsDone());
    change.params.putAll(settings.values());
    change.params.entrySet().removeAll(seen.params.entrySet());
    for (AbstractSetting<?> setting : settings.all()) {
      if (!setting.driveText().equals(seen.drives.getOrDefault(setting.name(), ""))) {
        change.drives.put(setting.name(), setting.driveText());
      }
    }
    change.loop = clock.loop().equals(seen.loop) ? null : clock.loop().seconds();
    if (controls.is3D() && !controls.view().equals(seen.camera) && !isCameraDriven()) {
      seen.camera = controls.view();
      change.camera = seen.camera;
    }
    parts.get().forEach(part -> part.record(change, false));
    if (change.weight() > 0) {
      take.add(change);
    }
  }

  private boolean isCameraDriven() {
    return settings.all().stream()
        .anyMatch(setting -> setting.group().equals("camera") && setting.currentDrive() != null);
  }

  /**
   * Notes how things stand, so that what the steps themselves have changed is no part of a take.
   */
  void markRecorded(double time) {
    if (recording) {
      seen.params = settings.values();
      seen.drives = settings.drives();
      seen.loop = clock.loop();
      seen.time = time;
      parts.get().forEach(ScenePart::markRecorded);
    }
  }

  /** Whether a drive is still to come, so that every step may matter. */
  boolean willDrive() {
    for (int i = take.made; i < take.changes.size(); i++) {
      if (!take.changes.get(i).drives.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Makes the changes that came before this time, and after no more steps than are done. */
  void play(double time) {
    while (take.made < take.changes.size()) {
      Change change = take.changes.get(take.made);
      if (change.step > clock.stepsDone()
          || (change.step == clock.stepsDone() && change.time > time)) {
        return;
      }
      take.made++;
      make(change, false);
    }
  }

  /** A parameter that the sketch has lost since is passed over. */
  private void make(Change change, boolean first) {
    change.drives.forEach(
        (name, formula) -> settings.find(name).ifPresent(setting -> setting.setDrive(formula)));
    change.params.forEach(
        (name, value) -> settings.find(name).ifPresent(setting -> setting.assign(value)));
    if (change.loop != null) {
      clock.loop(Loop.of(change.loop));
    }
    if (change.camera != null) {
      controls.view(Objects.requireNonNull(change.camera));
      seen.camera = controls.view();
    }
    parts.get().forEach(part -> part.replay(change, first));
  }
}
