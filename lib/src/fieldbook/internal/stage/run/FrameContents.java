package fieldbook.internal.stage.run;

import fieldbook.mesh.Mesh;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the sketch has shown in this frame, for exports and overlays. */
public final class FrameContents {
  private @Nullable Mesh mesh;
  private String caption = "";
  private boolean readClock;

  /** The first mesh that was shown. */
  public Optional<Mesh> mesh() {
    return Optional.ofNullable(mesh);
  }

  /** Notes a mesh, unless another came before it. */
  public void noteMesh(Mesh shown) {
    if (mesh == null) {
      mesh = shown;
    }
  }

  public String caption() {
    return caption;
  }

  public void setCaption(String caption) {
    this.caption = caption;
  }

  /** Whether the last draw() asked for the time. */
  public boolean hasReadClock() {
    return readClock;
  }

  public void setReadClock(boolean readClock) {
    this.readClock = readClock;
  }

  void clear() {
    mesh = null;
    caption = "";
  }
}
