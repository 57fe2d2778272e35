package fieldbook.internal.engine.base;

import fieldbook.base.Picture;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** What a {@link Picture} carries for the exports, besides the pixels that users see. */
public final class PictureExtras {
  private static final VarHandle ALPHA_MODE =
      Reflect.privateField(Picture.class, "alphaMode", AlphaMode.class);
  private static final VarHandle LINES =
      Reflect.privateField(Picture.class, "lines", LineDrawing.class);

  private PictureExtras() {}

  public static AlphaMode alphaMode(Picture picture) {
    return (AlphaMode) ALPHA_MODE.get(picture);
  }

  /** Says what the picture's pixels mean on a clear background, and returns the picture. */
  public static Picture setAlphaMode(Picture picture, AlphaMode alphaMode) {
    ALPHA_MODE.set(picture, alphaMode);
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
