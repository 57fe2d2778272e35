package fieldbook.internal.controls.panel;

import controlP5.ControlFont;
import controlP5.ControlP5;
import controlP5.ControlP5Constants;
import controlP5.Controller;
import controlP5.Label;
import controlP5.Slider;
import fieldbook.base.Colors;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PFont;
import processing.core.PGraphics;
import processing.event.KeyEvent;
import processing.event.MouseEvent;
import processing.opengl.PGL;
import processing.opengl.PGraphicsOpenGL;

/** ControlP5 as the stage's panel. No other class names its types, so the rest load without it. */
public final class ControlP5Panel implements PanelDriver {
  /** A controller binds to any field or method of its name, and no Java name has a colon. */
  private static final String PREFIX = "fieldbook:";

  /** ControlP5 indexes an array of this length by key code, which € and Cyrillic overrun. */
  private static final int KEY_CODES = 1024;

  /** Each font costs a texture in an OpenGL window, so reloads share them. */
  private static final Map<Float, PFont> FONTS = new HashMap<>();

  private final PApplet applet;
  private final Layout layout;
  private final ControlP5 cp5;
  private final Map<String, Controller<?>> controllers = new HashMap<>();
  private float scale;
  private int density;
  private boolean syncing;

  public ControlP5Panel(PApplet applet, Layout layout) {
    this.applet = applet;
    this.layout = layout;
    cp5 = quietly(applet);
    cp5.setAutoDraw(false);
    applet.unregisterMethod("keyEvent", cp5.getWindow());
    applet.unregisterMethod("mouseEvent", cp5.getWindow());
    cp5.setColorBackground(CardPainter.WELL)
        .setColorForeground(CardPainter.DEEP_BLUE)
        .setColorActive(0xff3f7ad6);
    useScale(1);
  }

  /** ControlP5 greets on standard output, which is for results. */
  private static ControlP5 quietly(PApplet applet) {
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    try {
      return new ControlP5(applet);
    } finally {
      System.setOut(out);
    }
  }

  private void useScale(float wanted) {
    scale = wanted;
    density = Cards.density(applet.g);
    int size = Math.round(12 * scale);
    PFont font =
        FONTS.computeIfAbsent(
            (float) size * density,
            pixels -> new PFont(CardPainter.PLAIN.deriveFont(pixels), true));
    // With the size given, text is not doubled at density 2.
    cp5.setFont(new ControlFont(font, size));
  }

  @Override
  public Object engine() {
    return cp5;
  }

  /** The sketch's own controllers count too, wherever it has put them. */
  @Override
  public boolean covers(int x, int y) {
    pointAt(x, y);
    return layout.covers(x / scale, y / scale) || cp5.isMouseOver();
  }

  /**
   * ControlP5 finds what is under the pointer only when it draws, so a move and a click within one
   * frame would miss. It takes one pass to leave the old controller and another to enter the new.
   */
  private void pointAt(int x, int y) {
    cp5.getWindow().mouseEvent(new MouseEvent(null, 0, MouseEvent.MOVE, 0, x, y, 0, 0));
    for (int pass = 0; pass < 3; pass++) {
      cp5.getWindow().updateEvents();
    }
  }

  @Override
  public void mouse(MouseEvent event) {
    if (event.getAction() == MouseEvent.PRESS) {
      pointAt(event.getX(), event.getY());
    }
    // A slider too follows only when it is drawn, which a quick click never gives it time for.
    if (event.getAction() == MouseEvent.RELEASE) {
      pointAt(event.getX(), event.getY());
      controllers.values().forEach(controller -> controller.updateInternalEvents(applet));
    }
    cp5.getWindow().mouseEvent(event);
  }

  @Override
  public void key(KeyEvent event) {
    int code = event.getKeyCode() >= 0 && event.getKeyCode() < KEY_CODES ? event.getKeyCode() : 0;
    cp5.getWindow()
        .keyEvent(
            new KeyEvent(
                event.getNative(),
                event.getMillis(),
                event.getAction(),
                event.getModifiers(),
                event.getKey(),
                code));
  }

  @Override
  public void draw(Cards cards) {
    if (cards.scale() != scale || Cards.density(applet.g) != density) {
      useScale(cards.scale());
    }
    sync();
    layout.drawBack(cards, "", ink -> {});
    PGraphics g = applet.g;
    cp5.setGraphics(applet, 0, 0); // It ignores the pointer beyond the size that it last saw.
    g.pushStyle();
    g.pushMatrix();
    g.colorMode(PConstants.RGB, 255);
    g.blendMode(PConstants.BLEND);
    g.resetMatrix();
    if (g instanceof PGraphicsOpenGL gl) {
      drawFlat(gl);
    } else {
      cp5.draw();
    }
    g.popMatrix();
    g.popStyle();
  }

  /** What PeasyCam's beginHUD and endHUD do, for whichever camera is in use. */
  private void drawFlat(PGraphicsOpenGL g) {
    g.beginPGL().clear(PGL.DEPTH_BUFFER_BIT);
    g.endPGL();
    g.pushProjection();
    if (g.is3D()) {
      g.noLights();
      g.ortho(0, g.width, -g.height, 0, -1, 1);
    }
    cp5.draw();
    g.popProjection();
  }

  private void sync() {
    syncing = true; // Setting a value fires its listeners.
    Set<String> shown = new HashSet<>();
    for (Row row : layout.rows()) {
      shown.add(row.kind + row.id);
      show(controllers.computeIfAbsent(row.kind + row.id, key -> create(PREFIX + key, row)), row);
    }
    controllers.forEach(
        (key, controller) -> {
          if (!shown.contains(key) && controller.isVisible()) {
            // A hidden controller would still take a press, if the pointer was last seen on it.
            controller.hide();
            controller.setPosition(-1e4f, -1e4f);
          }
        });
    syncing = false;
  }

  private Controller<?> create(String name, Row row) {
    Controller<?> controller =
        switch (row.kind) {
          case SLIDER -> cp5.addSlider(name).setRange(0, 1).setScrollSensitivity(0);
          case SWITCH -> cp5.addToggle(name);
          case HEADING, OPENER, BUTTON -> cp5.addButton(name);
        };
    String id = row.id;
    controller.addListener(
        event ->
            layout
                .find(id)
                .filter(now -> !syncing)
                .ifPresent(
                    now -> {
                      now.slide.accept(controller.getValue());
                      now.click.run();
                    }));
    return controller;
  }

  private void show(Controller<?> controller, Row row) {
    int width = Math.round(row.width * scale);
    int height = Math.round(Layout.ROW * scale);
    controller.show();
    controller.setPosition(Math.round(row.x * scale), Math.round(row.y * scale));
    if (controller.getWidth() != width || controller.getHeight() != height) {
      controller.setSize(width, height);
    }
    String caption = row.label;
    switch (row.kind) {
      case SLIDER -> {
        if (!controller.isMousePressed()) {
          ((Slider) controller).setValue(row.share);
        }
        // Its own value label is cut, not rounded, and knows nothing of our range.
        label(controller.getValueLabel(), row.value, ControlP5Constants.RIGHT);
      }
      case SWITCH -> {
        controller.setValue(row.on ? 1 : 0);
        caption += row.on ? ": on" : ": off";
      }
      case HEADING -> {
        caption = (row.on ? "−  " : "+  ") + caption;
        controller.setColorBackground(0xff1b2c4d);
      }
      case OPENER -> {
        caption += ": " + row.value + (row.on ? "  −" : "  +");
        controller.setColorBackground(
            row.swatch != 0 ? Colors.mix(row.swatch, 0, 0.4f) : CardPainter.WELL);
      }
      case BUTTON ->
          controller.setColorBackground(row.on ? CardPainter.DEEP_BLUE : CardPainter.WELL);
    }
    float room =
        row.width
            - (row.kind == Row.Kind.SLIDER
                ? 16 + CardPainter.width(row.value, CardPainter.PLAIN)
                : 4);
    label(
        controller.getCaptionLabel(),
        CardPainter.fit(caption, CardPainter.PLAIN, room),
        row.kind == Row.Kind.BUTTON ? ControlP5Constants.CENTER : ControlP5Constants.LEFT);
  }

  private void label(Label label, String text, int align) {
    label
        .setText(text)
        .toUpperCase(false)
        .align(align, ControlP5Constants.CENTER)
        .setPaddingX(Math.round(6 * scale));
  }
}
