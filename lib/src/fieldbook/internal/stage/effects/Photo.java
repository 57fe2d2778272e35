package fieldbook.internal.stage.effects;

import fieldbook.base.Picture;
import fieldbook.internal.engine.files.FileStamp;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.scene.settings.TriggerSetting;
import fieldbook.internal.stage.run.KeptObjects;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.Session;
import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.Frame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scene's image. In a window it follows its file, and a bad file leaves the old picture. */
public final class Photo implements ScenePart, Supplier<Picture> {
  /** What outlives a reload. */
  private static final class State {
    @Nullable Picture picture;
    @Nullable Path file;
    List<Object> stamp = List.of();

    /** The file that was last asked for, as it will be once it is decoded. */
    volatile @Nullable CompletableFuture<Decoded> coming;
  }

  private record Decoded(Path file, List<Object> stamp, Picture picture) {}

  private final Session session;
  private final State state;
  private @Nullable CompletableFuture<Decoded> taken;

  public Photo(Session session, Settings settings, KeptObjects kept) {
    this.session = session;
    state = kept.next(State.class, State::new);
    settings
        .declare(new TriggerSetting("open image", this::browse))
        .help("a JPEG, PNG, WebP or TIFF of your own");
  }

  @Override
  public Picture get() {
    if (state.picture == null) {
      state.file = session.sceneState().scene().image;
      state.stamp = stamp();
      state.picture = state.file == null ? Photos.sample() : Photos.read(state.file);
    }
    return state.picture;
  }

  private List<Object> stamp() {
    return FileStamp.of(Stream.ofNullable(state.file).toList());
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
  public void beforeFrame() {
    CompletableFuture<Decoded> coming = state.coming;
    if (coming != null && coming.isDone() && coming != taken) {
      taken = coming;
      Decoded decoded = coming.join();
      state.picture = decoded.picture();
      state.file = decoded.file();
      state.stamp = decoded.stamp();
    }
    if (session.isWindow()
        && state.file != null
        && !stamp().equals(state.stamp)
        && Files.exists(state.file)) {
      state.stamp = stamp();
      open(state.file);
    }
  }

  /** Decodes on another thread, so that the picture keeps moving. Only the last asked for shows. */
  private void open(Path file) {
    CompletableFuture<Decoded> coming = new CompletableFuture<>();
    state.coming = coming;
    Runnable decode =
        () -> coming.complete(new Decoded(file, FileStamp.of(List.of(file)), Photos.read(file)));
    new Thread(() -> session.notices().guard(decode), "fieldbook-photo").start();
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

  @Override
  public List<Object> handedOut() {
    return List.of(get());
  }
}
