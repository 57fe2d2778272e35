package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import java.util.Arrays;
import java.util.List;

/**
 * The glow round what is bright. Things are drawn once more, small and with no ceiling on their
 * light; that picture is blurred at several sizes and added to the canvas. Its size does not follow
 * the canvas's, so a poster glows as the window does.
 */
final class Bloom {
  static final int HEIGHT = 384;
  private static final int LEVELS = 7;
  private static final List<String> BLUR = List.of("screen.vert", "studio-blur.frag");

  private final Gpu gpu;
  private final ScreenPass screen;
  private final RenderTarget[] levels = new RenderTarget[LEVELS];
  private boolean begun;

  Bloom(Gpu gpu, ScreenPass screen) {
    this.gpu = gpu;
    this.screen = screen;
    Arrays.setAll(levels, level -> new RenderTarget(gpu, GL.GL_RGBA16F, level == 0));
  }

  void forget() {
    begun = false;
  }

  /** Sends what is drawn next into the bloom. */
  void gather() {
    levels[0].drawInto(
        Math.max(1, Math.min(4 * HEIGHT, HEIGHT * gpu.g.width / gpu.g.height)), HEIGHT);
    if (!begun) {
      levels[0].clear(0);
    }
    begun = true;
  }

  void spread(float strength, boolean onClear) {
    if (!begun) {
      return;
    }
    for (int level = 1; level < LEVELS; level++) {
      blur(
          gpu,
          screen,
          levels[level - 1],
          levels[level],
          Math.max(1, levels[0].width >> level),
          HEIGHT >> level,
          false);
    }
    for (int level = LEVELS - 2; level > 0; level--) {
      blur(
          gpu,
          screen,
          levels[level + 1],
          levels[level],
          levels[level].width,
          levels[level].height,
          true);
    }
    if (gpu.begin(BLUR, "SHOWN")) {
      levels[1].readAs("image", 0);
      gpu.set("strength", strength / LEVELS);
      gpu.set("faintest", onClear ? 0.02f : 0);
      gpu.screenBlend();
      screen.cover();
    }
  }

  /** Blurs one target into another, or adds it to what that holds. */
  static void blur(
      Gpu gpu,
      ScreenPass screen,
      RenderTarget from,
      RenderTarget to,
      int width,
      int height,
      boolean adding) {
    if (gpu.begin(BLUR)) {
      to.drawInto(width, height);
      if (!adding) {
        to.clear(0);
      }
      from.readAs("image", 0);
      gpu.set("strength", 1);
      screen.cover();
    }
  }
}
