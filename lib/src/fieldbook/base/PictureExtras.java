package fieldbook.base;

import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** What a {@link Picture} carries for the exports, besides the pixels that users see. */
@Internal
public final class PictureExtras {
  private static final VarHandle BACKING =
      Reflect.privateField(Picture.class, "backing", Backing.class);
  private static final VarHandle LINES =
      Reflect.privateField(Picture.class, "lines", Linework.class);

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
  public static @Nullable Linework lines(Picture picture) {
    return (Linework) LINES.get(picture);
  }

  public static void setLines(Picture picture, @Nullable Linework lines) {
    LINES.set(picture, lines);
  }
}
