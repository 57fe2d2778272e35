package fieldbook.internal.output.files;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.scene.settings.Scene;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A looping GIF. */
final class Gif implements Film {
  /** Players slow down any frame that is shorter than 20 ms. */
  private static final int FASTEST = 50;

  private static final String METADATA = "javax_imageio_gif_image_1.0";

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final GifFrames frames = new GifFrames();

  /** Each frame is encoded here, and then added to the file. */
  private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();

  private final ImageOutputStream stream = new MemoryCacheImageOutputStream(encoded);
  private final Path path;
  private final AtomicFile file;
  private final double fps;
  private boolean begun;

  Gif(Path path, double fps) {
    if (fps > FASTEST) {
      throw new BadInput(
          "a GIF's limit is " + FASTEST + " frames a second; use --fps " + FASTEST + " or an .mp4");
    }
    this.path = path;
    this.fps = fps;
    file = new AtomicFile(path);
    writer.setOutput(stream);
  }

  @Override
  public void add(int number, Picture frame, Supplier<Scene> scene) {
    // Delays are whole hundredths. Rounding each frame's end, not its length, lets nothing drift.
    long delay = Math.round((number + 1) * 100 / fps) - Math.round(number * 100 / fps);
    BufferedImage image = frames.next(frame);
    ImageWriteParam plain = writer.getDefaultWriteParam();
    plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
    try {
      if (!begun) {
        writer.prepareWriteSequence(null);
      }
      writer.writeToSequence(new IIOImage(image, null, metadata(image, plain, delay)), plain);
      begun = true;
      append();
    } catch (IOException e) {
      throw AtomicFile.failure(path, e);
    }
  }

  /** The writer's default holds the colour table; this adds the timing and the looping. */
  private IIOMetadata metadata(BufferedImage image, ImageWriteParam param, long delay)
      throws IOException {
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
    IIOMetadataNode root = new IIOMetadataNode(METADATA);
    IIOMetadataNode control = child(root, "GraphicControlExtension");
    control.setAttribute("disposalMethod", "doNotDispose");
    control.setAttribute("userInputFlag", "FALSE");
    control.setAttribute("transparentColorFlag", "TRUE");
    control.setAttribute("transparentColorIndex", String.valueOf(GifFrames.TRANSPARENT));
    control.setAttribute("delayTime", String.valueOf(delay));
    if (!begun) {
      IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0}); // It repeats 0 times, which means for ever.
    }
    metadata.mergeTree(METADATA, root);
    return metadata;
  }

  private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
    IIOMetadataNode child = new IIOMetadataNode(name);
    parent.appendChild(child);
    return child;
  }

  private void append() throws IOException {
    stream.flush();
    Files.write(file.draft(), encoded.toByteArray(), StandardOpenOption.APPEND);
    encoded.reset();
  }

  @Override
  public void finish() {
    try {
      if (begun) {
        writer.endWriteSequence();
      }
      append();
    } catch (IOException e) {
      throw AtomicFile.failure(path, e);
    }
    file.finish();
  }

  @Override
  public void close() {
    file.close();
  }
}
