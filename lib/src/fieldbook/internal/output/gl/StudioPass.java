package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.internal.engine.mesh.FlatGrid;
import fieldbook.internal.engine.mesh.MeshOrigin;
import fieldbook.internal.engine.mesh.Occupancy;
import fieldbook.internal.engine.particles.ParticleArrays;
import fieldbook.internal.engine.particles.SpriteStyler;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import fieldbook.particles.Form;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PMatrix3D;

/**
 * Draws a frame's meshes and particles under the studio's light, with their shadows, floor and
 * bloom.
 */
public final class StudioPass {
  /** So many of a frame's meshes take the shadows of those drawn after them. */
  private static final int MOST_CATCHERS = 32;

  /** Reading the canvas is slow, so later meshes refract what it held before the last of these. */
  private static final int MOST_READINGS = 4;

  private static final float FLOOR_REACH = 7;
  private static final List<String> CATCH =
      List.of("mesh.vert", MeshPass.LIGHT, "studio-catch.frag");

  private record Catcher(Mesh mesh, PMatrix3D view, PMatrix3D eyeToClip, int nth) {}

  private final Gpu gpu;
  private final MeshPass meshes;
  private final SpritePass sprites;
  private final ScreenPass screen;
  private final ShadowMap shadows;
  private final Caustics caustics;
  private final Bloom bloom;
  private final Projection projection = new Projection();
  private final Projection floorProjection = new Projection();
  private final List<Catcher> catchers = new ArrayList<>();
  private final Picture canvas = new Picture();
  private @Nullable Occupancy occupancy;
  private Picture behind = new Picture(1, 1);
  private LightSettings finish = LightSettings.PLAIN;
  private @Nullable Mesh floor;
  private int drawn;
  private int readings;

  StudioPass(Gpu gpu, MeshPass meshes, SpritePass sprites, ScreenPass screen) {
    this.gpu = gpu;
    this.meshes = meshes;
    this.sprites = sprites;
    this.screen = screen;
    shadows = new ShadowMap(gpu, meshes);
    caustics = new Caustics(gpu, meshes, screen);
    bloom = new Bloom(gpu, screen);
  }

  /** Starts a frame. */
  public void begin(LightSettings wanted) {
    finish = wanted;
    drawn = 0;
    readings = 0;
    floor = null;
    catchers.clear();
    bloom.forget();
  }

  public void mesh(Mesh mesh, MeshStyle style) {
    if (mesh.triangleCount() == 0 || style.opacity() == 0) {
      return;
    }
    projection.of(gpu.g);
    if (drawn == 0) {
      shadows.aim(projection.view);
    }
    if (!finish.full()) {
      meshes.draw(
          mesh,
          style,
          style.isOwn() ? List.of("QUICK") : List.of(),
          gpu.target.isDraft(),
          this::feedPlain);
      return;
    }
    Occupancy volume = occupy(mesh);
    boolean sheet = style.is("WATER") && volume.facing == 2;
    boolean clear = style.is("GLASS") || style.is("WATER");
    shadows.cast(mesh, projection.view, drawn, style.opacity() * (sheet ? 0 : clear ? 0.55f : 1));
    if (drawn == 0 && !Float.isNaN(finish.floor())) {
      layFloor(mesh);
    }
    if (sheet) {
      caustics.trace(mesh);
    }
    if (style.refracts() && !sheet || style.opacity() < 1) {
      // The floor must be there to be seen through it, and has this mesh's shadow by now.
      if (clear || style.opacity() < 1) {
        drawFloor();
      }
      readBehind();
    }
    List<String> variants =
        !style.isLit() ? List.of() : sheet ? List.of("STUDIO", "SHEET") : List.of("STUDIO");
    meshes.draw(mesh, style, variants, false, () -> feed(false));
    if (finish.bloom() > 0) {
      glow(mesh, style, variants);
    }
    if (style.isLit()
        && style.opacity() == 1
        && finish.shadows() > 0
        && catchers.size() < MOST_CATCHERS) {
      catchers.add(
          new Catcher(mesh.scaled(1), projection.view.get(), projection.eyeToClip.get(), drawn));
    }
    drawn++;
  }

  private Occupancy occupy(Mesh mesh) {
    Occupancy volume = occupancy != null ? occupancy : new Occupancy();
    occupancy = volume;
    if (volume.fill(mesh)) {
      gpu.volume(volume.cells, Occupancy.SIDE);
    }
    return volume;
  }

  private void readBehind() {
    if (readings < MOST_READINGS) {
      Tile tile = gpu.tile();
      behind =
          tile == null
              ? screen.read(canvas)
              : tile.behind(readings, () -> screen.read(new Picture()));
      readings++;
    }
  }

  /** What gives no measure of its light still hides the glow of what is behind it. */
  private void glow(Mesh mesh, MeshStyle style, List<String> variants) {
    boolean dark = !style.isLit() || style.isOwn() || style.is("TOON");
    meshes.draw(
        mesh,
        dark ? new MeshStyle("FLAT", style.opacity(), null) : style,
        dark ? List.of() : variants,
        true,
        () -> {
          bloom.gather();
          feed(true);
          if (dark) {
            gpu.gl().glEnable(GL.GL_BLEND);
            gpu.gl().glBlendFunc(GL.GL_ZERO, style.opacity() < 1 ? GL.GL_ONE : GL.GL_ZERO);
          }
        });
  }

  /** {@code ahead} is how many seconds the particles have flown since their last step. */
  public void swarm(ParticleArrays pool, SpriteStyler style, float size, float ahead) {
    boolean shining = finish.full() && (style.form == Form.GLOW || style.form == Form.STREAK);
    drawFloor();
    Tile tile = gpu.tile();
    sprites.draw(
        pool,
        style.sizes,
        style.colors,
        style.form,
        size,
        ahead,
        tile != null && tile.whole() ? tile.height() : gpu.target.height(),
        shining ? gpu::screenBlend : () -> {});
    if (shining && finish.bloom() > 0) {
      sprites.draw(
          pool, style.sizes, style.colors, style.form, size, ahead, Bloom.HEIGHT, bloom::gather);
    }
  }

  /**
   * Ends the frame. On a canvas that is never cleared, the bloom would pile up, and is left out.
   */
  public void end() {
    drawFloor();
    for (Catcher catcher : catchers) {
      if (catcher.nth() < drawn - 1 && gpu.begin(CATCH)) {
        gpu.set("caster", catcher.nth());
        gpu.set("key", shadows.toLamp.x, shadows.toLamp.y, shadows.toLamp.z, 0);
        lay(catcher.mesh(), catcher.view(), catcher.eyeToClip());
      }
    }
    if (finish.bloom() > 0 && screen.wasCleared()) {
      bloom.spread(finish.bloom(), finish.clearBackground());
    }
    begin(finish);
  }

  private void layFloor(Mesh first) {
    Mesh square = new Mesh();
    Bounds box = first.bounds();
    boolean large = MeshOrigin.outgrewUnitCube(first);
    float reach = FLOOR_REACH * (large ? Math.max(1, box.longestSide() / 2) : 1);
    FlatGrid.lay(square, 2, 2, reach, reach);
    for (int i = 0; i < 4; i++) {
      square.x[i] += large ? (box.minX() + box.maxX()) / 2 : 0;
      square.z[i] = (large ? (box.minZ() + box.maxZ()) / 2 : 0) - square.y[i];
      square.y[i] = Float.isFinite(finish.floor()) ? finish.floor() : box.minY() - 0.001f;
      square.ny[i] = 1;
    }
    floor = square;
    floorProjection.of(gpu.g);
  }

  private void drawFloor() {
    Mesh square = floor;
    floor = null;
    if (square != null && gpu.begin(CATCH, "FLOOR")) {
      gpu.floats("u", square.u, 4);
      gpu.floats("v", square.v, 4);
      lay(square, floorProjection.view, floorProjection.eyeToClip);
    }
  }

  /** Blends a surface in wherever nothing nearer has been drawn. */
  private void lay(Mesh mesh, PMatrix3D view, PMatrix3D eyeToClip) {
    feed(false);
    gpu.unit("studioImage", 0);
    gpu.white();
    gpu.set("view", view);
    gpu.set("projection", eyeToClip);
    GL2ES2 gl = gpu.gl();
    gl.glEnable(GL.GL_DEPTH_TEST);
    gl.glDepthMask(false);
    gl.glEnable(GL.GL_POLYGON_OFFSET_FILL);
    gl.glPolygonOffset(0, -2);
    meshes.triangles(mesh);
    gl.glDisable(GL.GL_POLYGON_OFFSET_FILL);
    gpu.end();
  }

  private void feedPlain() {
    if (!finish.smoothed()) {
      gpu.gl().glDisable(GL.GL_MULTISAMPLE);
    }
    // A user's material links to the studio's functions even under the plain light.
    if (gpu.uniform("studio.exposure") >= 0 || gpu.uniform("toMesh") >= 0) {
      feed(false);
    }
  }

  private void feed(boolean glowing) {
    PMatrix3D toMesh = projection.fromEye();
    gpu.set("toMesh", toMesh);
    gpu.set("studio.toMesh", toMesh);
    gpu.set("studio.fromMesh", projection.view);
    gpu.set("studio.projection", projection.eyeToClip);
    gpu.set("studio.toShadow", shadows.fromEye);
    gpu.set("studio.key", shadows.toLamp.x, shadows.toLamp.y, shadows.toLamp.z, shadows.reach);
    int backdrop = gpu.g.backgroundColor;
    gpu.set(
        "studio.backdrop",
        Colors.red(backdrop),
        Colors.green(backdrop),
        Colors.blue(backdrop),
        finish.clearBackground() ? 1 : 0);
    gpu.set("studio.shadows", finish.shadows());
    gpu.set("studio.occlusion", finish.occlusion());
    gpu.set("studio.exposure", finish.exposure());
    gpu.set("studio.environment", finish.environment());
    gpu.set("studio.glowing", glowing ? 1 : 0);
    meshes.feedLights("studio.");
    caustics.feedPool("studio.pool");
    if (occupancy != null) {
      gpu.set(
          "studio.volume",
          occupancy.middle[0],
          occupancy.middle[1],
          occupancy.middle[2],
          occupancy.half);
    }
    shadows.target.readAs("studioShadows", 1);
    caustics.light.readAs("studioCaustics", 2);
    gpu.unit("studioBehind", 3);
    gpu.texture("behind", behind.pixels(), behind.width(), behind.height(), Gpu.Filter.LINEAR);
    gpu.readVolume("studioVolume", 4);
    gpu.unit("studioImage", 0);
  }
}
