package fieldbook.internal.stage.draw;

import fieldbook.base.Picture;
import fieldbook.field.Balls;
import fieldbook.field.Field;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.CleanCanvas;
import fieldbook.internal.controls.panel.PictureLabel;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.PictureExtras;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.engine.lift.Glsl;
import fieldbook.internal.engine.lift.Lifter;
import fieldbook.internal.engine.lift.Unreadable;
import fieldbook.internal.engine.mesh.MeshOrigin;
import fieldbook.internal.engine.particles.ParticleArrays;
import fieldbook.internal.engine.particles.ParticleSystem;
import fieldbook.internal.engine.particles.SpriteStyler;
import fieldbook.internal.output.files.Alpha;
import fieldbook.internal.output.gl.MeshStyle;
import fieldbook.internal.output.gl.Passes;
import fieldbook.internal.output.gl.Problem;
import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.output.gl.Quality;
import fieldbook.internal.output.gl.WindowCanvas;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.mesh.Mesh;
import fieldbook.particles.Sprite;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PVector;
import processing.opengl.PGL;
import processing.opengl.PGraphicsOpenGL;

/** Draws a sketch's results on its canvas, and remembers them for export. */
public final class Renderer {
  private final LoadContext context;
  private final Session session;
  private final WindowResources windowResources;
  private final PApplet applet;
  private final Projection projection = new Projection();
  private @Nullable SpriteStyler styling;
  private int labels;
  private boolean placed;

  public Renderer(LoadContext context) {
    this.context = context;
    session = context.session();
    windowResources = session.windowResources();
    applet = context.applet();
  }

  public void begin() {
    labels = 0;
    placed = false;
    context.controls().aim();
    context.controls().drawing = true;
    Passes passes = context.is3D() ? windowResources.passes(applet.g) : null;
    if (passes != null) {
      boolean software = passes.gpu().isSoftware();
      passes.studio().begin(context.lighting().next(nextQuality(software), software));
    }
    session.sceneState().clock().takeWasRead();
  }

  private Quality nextQuality(boolean software) {
    if (!context.lighting().demandsFullQuality()) {
      return windowResources.nextQuality(applet.g, software);
    }
    if (applet.g instanceof WindowCanvas canvas) {
      canvas.demandFullQuality();
    }
    return Quality.FULL;
  }

  /** Reports a broken shader: over the picture in a window, and as a failure otherwise. */
  public void end() {
    context.frame().setReadClock(session.sceneState().clock().takeWasRead());
    context.controls().drawing = false;
    Passes passes = windowResources.passes(applet.g);
    if (passes != null && context.is3D()) {
      passes.studio().end();
    }
    Problem problem = passes == null ? null : passes.gpu().takeProblem().orElse(null);
    if (problem != null && !session.isWindow()) {
      throw new Failure(problem.toString());
    }
    session.notices().problem("shader", problem);
  }

  private boolean isBlind() {
    return session.options().mode() == RunOptions.Mode.BLIND;
  }

  private Passes passes() {
    Passes passes = windowResources.passes(applet.g);
    if (passes == null || !context.is3D()) {
      throw new IllegalStateException("this needs a 3D window: use size(width, height, P3D)");
    }
    context.controls().follow();
    return passes;
  }

  /** The mouse and the inspector find things under the transform of the first that is shown. */
  private Passes placing() {
    Passes passes = passes();
    if (applet.g instanceof WindowCanvas canvas) {
      canvas.noteStageDrawing();
    }
    if (!placed && context.controls().drawing) {
      placed = true;
      context.projection().of((PGraphicsOpenGL) applet.g);
    }
    return passes;
  }

  public void backdrop(int color) {
    if (!isBlind()) {
      applet.background(color | 0xff000000);
      if (!windowResources.hasClearBackground()) {
        passes().screen().backdrop(color);
      }
    }
  }

  public void picture(Picture picture) {
    if (isBlind() || picture.pixels().length == 0) {
      return;
    }
    PGraphics g = applet.g;
    Passes passes = windowResources.passes(g);
    if (session.isWindow()) {
      windowResources.cards(g).clean.filled();
    }
    if (windowResources.hasClearBackground()) {
      onClear(Alpha.of(picture), passes);
    } else if (passes != null) {
      clearDepth();
      passes.screen().picture(picture);
    } else if (g.pixelWidth == picture.width() && g.pixelHeight == picture.height()) {
      int[] canvas = CleanCanvas.pixelsOf(g);
      int[] pixels = picture.pixels();
      for (int i = 0; i < Math.min(canvas.length, pixels.length); i++) {
        canvas[i] = pixels[i] | 0xff000000;
      }
    } else {
      stretch(Photos.view(picture));
    }
    if (g instanceof LineCanvas lineCanvas) {
      lineCanvas.filled(PictureExtras.lines(picture));
    }
  }

  private void onClear(Picture picture, @Nullable Passes passes) {
    if (passes == null) {
      stretch(Alpha.view(picture));
    } else {
      applet.g.background(applet.g.backgroundColor);
      passes.screen().layer(picture);
    }
  }

  private void stretch(BufferedImage image) {
    Graphics2D canvas = ((BufferedImage) applet.g.image).createGraphics();
    canvas.setComposite(AlphaComposite.Src);
    canvas.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    canvas.drawImage(image, 0, 0, applet.g.pixelWidth, applet.g.pixelHeight, null);
    canvas.dispose();
  }

  private void clearDepth() {
    applet.g.beginPGL().clear(PGL.DEPTH_BUFFER_BIT);
    applet.g.endPGL();
  }

  /** {@code material} names a variant of mesh.frag. */
  public void mesh(Mesh mesh, String material, float opacity, boolean ownColors) {
    Limits.check("opacity", opacity, 0, 1);
    if (note(mesh)) {
      boolean colored = mesh.colored;
      mesh.colored &= ownColors;
      placing()
          .studio()
          .mesh(mesh, new MeshStyle(material, opacity * context.lighting().opacity(), null));
      mesh.colored = colored;
    }
  }

  public void mesh(Mesh mesh, String shaderFile) {
    if (note(mesh)) {
      Map<String, Float> uniforms = uniforms();
      uniforms.putIfAbsent("time", (float) session.sceneState().clock().time());

      placing()
          .studio()
          .mesh(mesh, new MeshStyle(shaderFile, context.lighting().opacity(), uniforms));
    }
  }

  public void subject(Mesh mesh) {
    if (note(mesh)) {
      placing();
    }
  }

  /** Remembers the frame's first mesh, and returns whether to draw. */
  private boolean note(Mesh mesh) {
    if (context.frame().mesh().isEmpty()
        && context.is3D()
        && applet.g instanceof PGraphicsOpenGL g) {
      CameraFraming.follow(mesh, context, g);
    }
    context.frame().noteMesh(mesh);
    MeshOrigin.noteShown(mesh);
    context.lighting().use();
    return !isBlind();
  }

  public void swarm(ParticleSystem swarm, Sprite look, float size) {
    if (styling == null) {
      styling = context.statistics().track(new SpriteStyler(session.workers()));
    }
    ParticleArrays pool = swarm.pool();
    styling.style(pool, look);
    context.lighting().use();
    if (!isBlind()) {
      double ahead =
          session.sceneState().clock().time()
              - (double) session.sceneState().clock().stepsDone() / FixedStep.STEPS_A_SECOND;
      placing()
          .studio()
          .swarm(pool, styling, size, windowResources.isShutterOpen() ? (float) ahead : 0);
    }
  }

  /** Draws for the inspector: in front of the picture, where its things were drawn. */
  public void inFront(Consumer<Passes> draw) {
    Passes passes = windowResources.passes(applet.g);
    if (passes != null && context.is3D() && applet.g instanceof PGraphicsOpenGL g) {
      clearDepth();
      g.pushMatrix();
      context.projection().restore(g);
      draw.accept(passes);
      g.popMatrix();
    }
  }

  /** Where a point shows: within draw(), under the transform in force. In 2D it is in pixels. */
  public PVector toWindow(PVector point) {
    if (!context.is3D()) {
      return context.controls().drawing && !isBlind()
          ? new PVector(applet.screenX(point.x, point.y), applet.screenY(point.x, point.y), 1)
          : new PVector(point.x, point.y, 1);
    }
    context.controls().follow();
    return (context.controls().drawing && applet.g instanceof PGraphicsOpenGL g
            ? projection.of(g)
            : context.projection())
        .toWindow(point.x, point.y, point.z);
  }

  /** {@code at} is in the window, and its z is in front of the eye. */
  public void label(String text, PVector at, float size) {
    if (windowResources.labelCollector().isPresent() && at.z > 0) {
      PictureLabel tag =
          new PictureLabel(text, at.x / applet.width, at.y / applet.height, size, CardPainter.TEXT);
      windowResources.labelCollector().orElseThrow().accept(tag);
    } else if (!isBlind() && at.z > 0) {
      Cards window = windowResources.cards(applet.g);
      Cards cards = window.inPicture();
      // In a picture that is shown small, a label still gets the size of the cards' text.
      float zoom =
          Math.max(
              size,
              Math.min(1, size) * window.scale() / cards.scale() / windowResources.pictureZoom());
      float width = CardPainter.width(text, CardPainter.BOLD) + 10;
      cards.draw(
          "label " + labels++,
          applet.g.isGL() ? List.of(text, zoom) : null,
          at.x / cards.scale() - zoom * width / 2,
          at.y / cards.scale() - zoom * 10,
          zoom * width,
          zoom * 20,
          ink -> ink.zoomed(zoom).tag(text, width / 2, 10, CardPainter.TEXT));
      if (applet.g instanceof LineCanvas lineCanvas) {
        lineCanvas.added(CardPainter.tagLines(text, at.x, at.y, zoom * cards.scale()));
      }
    }
  }

  public void shader(String file, Balls balls) {
    if (!isBlind()) {
      placing().screen().shader(file, uniforms(), balls);
    }
  }

  public void shader(String file, Field field, float threshold) {
    Glsl formula;
    try {
      formula = new Glsl(Lifter.lift(field, 3));
    } catch (Unreadable e) {
      throw new BadInput(
          "a shader cannot show this field, since " + e.getMessage() + "; show its mesh", e);
    }
    if (!isBlind()) {
      Map<String, Float> uniforms = uniforms();
      uniforms.put("threshold", threshold);
      placing()
          .screen()
          .shader(file, uniforms, formula, (float) session.sceneState().clock().time());
    }
  }

  private Map<String, Float> uniforms() {
    Map<String, Float> uniforms = new HashMap<>();
    uniforms.put("phase", (float) session.sceneState().clock().phase());
    uniforms.put("clearBackground", windowResources.hasClearBackground() ? 1f : 0f);
    for (AbstractSetting<?> setting : context.settings().all()) {
      if (context.settings().isOffered(setting)) {
        continue;
      }
      // The shader has "balls" as an array already.
      if (setting instanceof NumberSetting param && !param.name().equals("balls")) {
        uniforms.put(param.name().replace('-', '_'), param.get());
      } else if (setting instanceof SwitchSetting onOff) {
        uniforms.put(onOff.name().replace('-', '_'), onOff.get() ? 1f : 0f);
      }
    }

    return uniforms;
  }
}
