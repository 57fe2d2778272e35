package fieldbook.stage;

import fieldbook.base.BadInput;
import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Picture;
import fieldbook.base.Words;
import fieldbook.io.Film;
import fieldbook.io.Folders;
import fieldbook.io.MeshFile;
import fieldbook.io.Photos;
import fieldbook.io.Png;
import fieldbook.io.Programs;
import fieldbook.io.WholeFile;
import fieldbook.mesh.Mesh;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;

/** Pictures, films and meshes from the window. They go to out/, under names not yet taken. */
@Internal
public final class Keepsakes {
  static final int FILM_FPS = 30;

  private final Backstage backstage;
  boolean pictureWanted;
  private @Nullable Film film;
  private Path filmFile = Path.of("");
  private int frames;
  private int width;
  private int height;

  Keepsakes(Backstage backstage) {
    this.backstage = backstage;
  }

  /** A canvas's pixels as they stand, made opaque. */
  public static Picture grab(PGraphics g) {
    g.loadPixels();
    Picture picture = new Picture(g.pixelWidth, g.pixelHeight);
    Arrays.setAll(picture.pixels(), i -> g.pixels[i] | 0xff000000);
    return picture;
  }

  private Path next(String extension) {
    // Without a host, as in the Processing IDE, the user stands in the sketch's folder.
    Path folder =
        System.getProperty("fieldbook.home") == null ? backstage.venue.folder() : Folders.here();
    return WholeFile.unused(folder.resolve("out"), backstage.venue.sketch(), extension);
  }

  /** Called after the sketch has drawn and before anything is drawn over it. */
  void capture(Act act, boolean filmFrame) {
    if (pictureWanted) {
      pictureWanted = false;
      Path file = next("png");
      Png.write(grab(act.applet.g), act.snapshot(), file);
      backstage.notices.say("saved " + Folders.brief(file) + ", with its scene inside");
    }
    Film open = film;
    if (open != null && filmFrame) {
      film = null; // So that a failure ends the recording.
      try {
        open.add(frames, atFilmSize(grab(act.applet.g)), act::snapshot);
      } catch (Failure e) {
        open.close();
        throw e;
      }
      film = open;
      if (++frames == Limits.SECONDS * FILM_FPS) {
        stopRecording();
      }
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

  void toggleRecording() {
    if (film != null) {
      stopRecording();
      return;
    }
    boolean mp4 = Programs.find("ffmpeg").isPresent();
    filmFile = next(mp4 ? "mp4" : "gif");
    frames = 0;
    film = Film.open(filmFile, FILM_FPS);
    backstage.notices.say(
        mp4
            ? "recording; V stops"
            : "recording a GIF; V stops. MP4 needs ffmpeg. " + Programs.GET_FFMPEG);
  }

  void stopRecording() {
    try (Film ending = film) {
      film = null;
      if (ending != null && frames > 0) {
        ending.finish();
        backstage.notices.say("saved " + Folders.brief(filmFile) + ", " + frames + " frames");
      }
    }
  }

  void exportMesh(Act act, String format) {
    Mesh mesh =
        act.mesh()
            .orElseThrow(() -> new BadInput(backstage.venue.sketch() + " shows no mesh to export"));
    Path file = next(format);
    MeshFile.write(mesh, file);
    backstage.notices.say(
        "saved " + Folders.brief(file) + ", " + Words.count(mesh.triangleCount()) + " triangles");
  }
}
