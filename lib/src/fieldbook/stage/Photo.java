package fieldbook.stage;

import fieldbook.base.Picture;
import fieldbook.io.Photos;
import fieldbook.param.Scene;
import fieldbook.param.Trigger;
import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.Frame;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The scene's image. In a window it follows its file, and a bad file leaves the old picture. */
final class Photo implements Prop, Supplier<Picture> {
  /** What outlives a reload. */
  private static final class State {
    @Nullable Picture picture;
    @Nullable Path file;
    long stamp;
  }

  private final Backstage backstage;
  private final State state;

  Photo(Act act) {
    backstage = act.backstage();
    state = act.keep(State.class, State::new);
    act.declare(new Trigger("open image", this::browse))
        .help("a JPEG, PNG, WebP or TIFF of your own");
  }

  @Override
  public Picture get() {
    if (state.picture == null) {
      state.file = backstage.scene.image;
      state.stamp = stamp();
      state.picture = state.file == null ? Photos.sample() : Photos.read(state.file);
    }
    return state.picture;
  }

  private long stamp() {
    return state.file == null ? 0 : state.file.toFile().lastModified();
  }

  @Override
  public void prepare() {
    get();
  }

  /** A preset with no image of its own keeps the user's. */
  @Override
  public void load(Scene scene) {
    if (scene.image != null) {
      open(scene.image);
    }
  }

  @Override
  public void sync() {
    if (backstage.isWindow() && state.file != null && stamp() != state.stamp && stamp() != 0) {
      state.stamp = stamp();
      open(state.file);
    }
  }

  /** Decodes on another thread, so that the picture keeps moving. */
  private void open(Path file) {
    Runnable decode =
        () -> {
          long stamp = file.toFile().lastModified();
          Picture picture = Photos.read(file);
          backstage.later(
              act -> {
                state.picture = picture;
                state.file = file;
                state.stamp = stamp;
              });
        };
    new Thread(() -> backstage.notices.guard(decode), "fieldbook-photo").start();
  }

  private void browse() {
    EventQueue.invokeLater(
        () -> {
          FileDialog dialog = new FileDialog((Frame) null, "Open an image");
          dialog.setVisible(true);
          Arrays.stream(dialog.getFiles()).findFirst().ifPresent(file -> open(file.toPath()));
          dialog.dispose();
        });
  }

  @Override
  public void save(Scene scene) {
    scene.image = state.file;
  }
}
