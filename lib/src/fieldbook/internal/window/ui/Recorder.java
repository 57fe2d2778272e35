package fieldbook.internal.window.ui;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.engine.files.Programs;
import fieldbook.internal.engine.files.ShutdownTasks;
import fieldbook.internal.engine.mesh.CheckedMesh;
import fieldbook.internal.engine.mesh.PrintReport;
import fieldbook.internal.engine.mesh.PrintSize;
import fieldbook.internal.engine.mesh.PrintableMesh;
import fieldbook.internal.output.files.Film;
import fieldbook.internal.output.files.MeshWriter;
import fieldbook.internal.output.files.Png;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.FrameContents;
import fieldbook.internal.stage.run.Lighting;
import fieldbook.internal.stage.run.SceneController;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.Timeline;
import fieldbook.mesh.Mesh;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;

/** Pictures, films and meshes from the window. They go to out/, under names not yet taken. */
public final class Recorder {
  static final int FILM_FPS = 30;

  private final Session session;
  boolean pictureWanted;
  private @Nullable Scene pictured;
  private @Nullable Film film;
  private final Runnable onInterrupt = this::interrupted;

  /** A film gets its name when it ends, so that nothing that has come meanwhile is replaced. */
  private Path draft = Path.of("");

  private int frames;
  private int width;
  private int height;

  Recorder(Session session) {
    this.session = session;
  }

  private Picture grab(PGraphics g) {
    return session.windowResources().cards(g).clean.read();
  }

  private Path folder() {
    return session.options().ownFolder().resolve("out");
  }

  private String save(String extension, Consumer<Path> writer) {
    return "saved "
        + Folders.brief(
            AtomicFile.writeNew(folder(), session.options().sketch(), extension, writer));
  }

  /** A picture's scene is taken before its draw(), so that reopening it draws that frame again. */
  void noteScene(SceneController sceneController, Timeline timeline) {
    pictured = null;
    if (pictureWanted && sceneController.isCurrent()) {
      pictured = sceneController.snapshot();
      timeline.addCheckpoint(pictured);
    }
  }

  /** Called after the sketch has drawn and before anything is drawn over it. */
  void capture(
      PApplet applet, SceneController sceneController, Lighting lighting, boolean filmFrame) {
    Scene scene = pictured;
    if (scene != null && !lighting.isLowered()) {
      pictureWanted = false;
      Picture picture = grab(applet.g);
      session
          .notices()
          .say(save("png", file -> Png.write(picture, scene, file)) + ", with its scene inside");
    }
    pictured = null;
    if (pictureWanted) {
      applet.redraw();
    }
    if (film != null && filmFrame) {
      record(grab(applet.g), sceneController::snapshot);
    }
  }

  private synchronized void record(Picture frame, Supplier<Scene> scene) {
    if (film == null) {
      return;
    }
    try {
      film.add(frames, atFilmSize(frame), scene);
    } catch (Failure e) {
      stopRecording(); // Ctrl-C may have reached ffmpeg first. What it has written is sound.
      throw e;
    }
    if (++frames == Limits.SECONDS * FILM_FPS) {
      stopRecording();
    }
  }

  /** A film has one size, so after a resize the picture is fitted to the first frame's. */
  private Picture atFilmSize(Picture frame) {
    if (frames == 0) {
      width = frame.width();
      height = frame.height();
    }
    if (frame.width() == width && frame.height() == height) {
      return frame;
    }
    float zoom = Math.min((float) width / frame.width(), (float) height / frame.height());
    int wide = Math.round(frame.width() * zoom);
    int high = Math.round(frame.height() * zoom);
    Picture fitted = new Picture(width, height);
    Graphics2D g = Photos.view(fitted).createGraphics();
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    g.drawImage(Photos.view(frame), (width - wide) / 2, (height - high) / 2, wide, high, null);
    g.dispose();
    return fitted;
  }

  boolean isRecording() {
    return film != null;
  }

  double secondsRecorded() {
    return (double) frames / FILM_FPS;
  }

  synchronized void toggleRecording() {
    if (film != null) {
      stopRecording();
      return;
    }
    boolean mp4 = Programs.find("ffmpeg").isPresent();
    draft =
        folder().resolve(".recording-" + ProcessHandle.current().pid() + (mp4 ? ".mp4" : ".gif"));
    frames = 0;
    film =
        Film.open(
            draft,
            FILM_FPS,
            session.sceneState().soundtrack(session.sceneState().clock().time() + 1.0 / FILM_FPS));
    ShutdownTasks.add(onInterrupt);
    session
        .notices()
        .say(
            mp4
                ? "recording; V stops"
                : "recording a GIF; V stops. MP4 needs ffmpeg. " + Programs.GET_FFMPEG);
  }

  private void interrupted() {
    session.notices().guard(this::stopRecording);
  }

  synchronized void stopRecording() {
    try (Film ending = film) {
      film = null;
      if (ending != null && frames > 0) {
        ending.salvage();
        session
            .notices()
            .say(save(AtomicFile.extension(draft), this::nameFilm) + ", " + frames + " frames");
      }
    } finally {
      ShutdownTasks.remove(onInterrupt);
    }
  }

  private void nameFilm(Path file) {
    try {
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw AtomicFile.failure(file, e);
    }
  }

  private Mesh meshOf(FrameContents frame) {
    return frame
        .mesh()
        .orElseThrow(() -> new BadInput(session.options().sketch() + " shows no mesh to export"));
  }

  /** The window's own workers give up when a frame takes too long. */
  private Workers patientWorkers() {
    return new Workers(session.workers().threads());
  }

  private static String notes(CheckedMesh checked) {
    return checked.notes().isEmpty() ? "" : ". " + String.join(" ", checked.notes());
  }

  void exportMesh(FrameContents frame, String format) {
    CheckedMesh checked = CheckedMesh.of(meshOf(frame), 0, patientWorkers());
    Mesh mesh = checked.mesh();
    session
        .notices()
        .say(
            save(format, file -> MeshWriter.write(mesh, file))
                + ", "
                + Words.count(mesh.triangleCount())
                + " triangles"
                + (format.equals("stl") ? "; Shift+E sizes it for printing" : "")
                + notes(checked));
  }

  void exportForPrinting(FrameContents frame, String typed) {
    PrintSize size = PrintSize.parse("the size", typed);
    CheckedMesh checked = CheckedMesh.forPrinting(meshOf(frame), size, patientWorkers());
    PrintableMesh printable = PrintableMesh.of(checked.mesh(), size);
    session
        .notices()
        .say(
            save("stl", file -> MeshWriter.write(printable, file))
                + ": "
                + PrintReport.of(printable).text()
                + checked.notes().stream().map(note -> " " + note).collect(Collectors.joining()));
  }
}
