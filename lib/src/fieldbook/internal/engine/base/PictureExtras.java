package fieldbook.internal.engine.base;

import fieldbook.base.Picture;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** What a {@link Picture} carries for the exports, besides the pixels that users see. */
public final class PictureExtras {
  private static final VarHandle BACKING =
      Reflect.privateField(Picture.class, "backing", Backing.class);
  private static final VarHandle LINES =
      Reflect.privateField(Picture.class, "lines", LineDrawing.class);

  private PictureExtras() {}

  public static Backing backing(Picture picture) {
    return (Backing) BACKING.get(picture);
  }

  /** Says what the picture's pixels mean on a clear background, and returns the picture. */
  public static Picture setBacking(Picture picture, Backing backing) {
    BACKING.set(picture, backing);
    return picture;
  }

  /** The same picture as lines, if it is made of them. */
  public static @Nullable LineDrawing lines(Picture picture) {
    return (LineDrawing) LINES.get(picture);
  }

  public static void setLines(Picture picture, @Nullable LineDrawing lines) {
    LINES.set(picture, lines);
  }
}
