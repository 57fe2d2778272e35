package fieldbook.cli;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.PictureExtras;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.export.CanvasRequirements;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.BandedImage;
import fieldbook.internal.output.files.FrameAverager;
import fieldbook.internal.output.gl.Tile;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.Notices;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import picocli.CommandLine.Option;

/**
 * The options that turn a sketch's frames into delivered pictures, and the work that they ask for.
 */
final class OutputOptions {
  private static final int MOST_SUPERSAMPLE = 8;
  private static final int MOMENTS = 16;
  private static final int TILE = 2048;

  @Option(
      names = "--alpha",
      description = "leave the background transparent, in .png, .svg, .webm or .mov")
  boolean alpha;

  @Option(
      names = "--supersample",
      paramLabel = "N",
      description = "make edges smoother by drawing N by N pixels for each one; N is at most 8")
  String supersample = "1";

  @Option(
      names = "--shutter",
      paramLabel = "SHARE",
      arity = "0..1",
      fallbackValue = "0.5",
      description =
          "add motion blur over this share of a frame's time, or so many degrees of 360; 0.5 if you give no number")
  String shutter = "0";

  private boolean sawClear;

  /** Checks the options against the format. */
  CanvasRequirements requirements(String format, boolean mayTile) {
    if (alpha && List.of("gif", "mp4").contains(format)) {
      throw new BadInput(
          "--alpha needs a format with soft transparency, which "
              + format.toUpperCase(Locale.ROOT)
              + " lacks; write .png, a sequence such as out/####.png, .webm or .mov");
    }
    double density = Words.parse("--supersample", supersample, 1, MOST_SUPERSAMPLE);
    if (density != Math.rint(density)) {
      throw new BadInput("--supersample must be a whole number, not " + Words.quote(supersample));
    }
    boolean blurred = openShare() > 0;
    if (format.equals("svg") && (density > 1 || blurred)) {
      throw new BadInput(
          "an SVG holds lines and not pixels, so you cannot use --supersample or --shutter with it");
    }
    return new CanvasRequirements(alpha, (int) density, format.equals("svg"), mayTile, null);
  }

  double openShare() {
    double given = Words.parse("--shutter", shutter, 0, 360);
    return given > 1 ? given / 360 : given;
  }

  /** Says what the shutter cannot do for this sketch. */
  void explain(Offscreen host, double fps) {
    if (openShare() > 0 && host.loaded().context().isEmpty()) {
      double frames = openShare() / fps * host.loaded().frameRate();
      if (frames < 4) {
        host.session()
            .notices()
            .warn(
                "--shutter can only blend the sketch's own frames, and it is open for "
                    + Words.number(frames, 2)
                    + " of them; raise frameRate(), or move by stage.time()");
      }
    } else if (openShare() > 0 && host.remembersFrames()) {
      host.session()
          .notices()
          .warn(
              "--shutter calls draw() "
                  + MOMENTS
                  + " times for each frame, so whatever this sketch moves by counting frames runs that much faster");
    }
  }

  /**
   * The picture for a frame. {@code opened} runs while the scene stands at the frame's own time.
   */
  Picture expose(Offscreen host, double time, double fps, Runnable opened) {
    int moments = openShare() > 0 ? MOMENTS : 1;
    host.session().windowResources().setShutterOpen(moments > 1);
    Picture first = host.pictureAt(time);
    opened.run();
    if (moments == 1) {
      return shrink(first, host);
    }
    FrameAverager exposure = new FrameAverager(host.requirements().density());
    exposure.add(first);
    for (int moment = 1; moment < moments; moment++) {
      exposure.add(host.pictureAt(time + openShare() / fps * moment / moments));
    }
    return noted(exposure.mean());
  }

  Picture shrink(Picture picture, Offscreen host) {
    if (host.requirements().density() == 1) {
      return noted(picture);
    }
    FrameAverager exposure = new FrameAverager(host.requirements().density());
    exposure.add(picture);
    return noted(exposure.mean());
  }

  private Picture noted(Picture picture) {
    sawClear =
        sawClear || !alpha || Arrays.stream(picture.pixels()).anyMatch(pixel -> pixel >>> 24 < 255);
    return picture;
  }

  void warnIfOpaque(Notices notices) {
    if (!sawClear) {
      notices.warn(
          "--alpha left nothing clear, since this sketch paints over its whole background");
    }
  }

  /**
   * A poster, given the run that drew its overview. Each row of tiles is drawn when the file comes
   * to need it.
   */
  BufferedImage assemble(
      CanvasRequirements overview, Scene.Size size, Function<CanvasRequirements, Picture> draw) {
    int density = overview.density();
    int side = TILE / density;
    int columns = (size.width() + side - 1) / side;
    int count = columns * ((size.height() + side - 1) / side);
    ProgressBar progressBar = new ProgressBar("tiles");
    Picture band =
        PictureExtras.setAlphaMode(
            new Picture(size.width(), side), alpha ? AlphaMode.CLEAR : AlphaMode.OPAQUE);
    return new BandedImage(
        band,
        size.height(),
        top -> {
          int high = Math.min(side, size.height() - top);
          for (int left = 0; left < size.width(); left += side) {
            int wide = Math.min(side, size.width() - left);
            // Java would sooner take more memory than collect the last tile's.
            System.gc();
            Picture part =
                draw.apply(
                    overview.of(
                        new Tile(
                            density * left,
                            density * (size.height() - top - high),
                            density * wide,
                            density * high,
                            false,
                            Objects.requireNonNull(overview.tile()).overview())));
            for (int y = 0; y < high; y++) {
              System.arraycopy(
                  part.pixels(), y * wide, band.pixels(), y * size.width() + left, wide);
            }
            progressBar.show(top / side * columns + left / side + 1, count);
          }
        });
  }
}
