package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.stage.run.OptionalLibrary;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.stage.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The cards that explain: the list of keys, a control's hint, and a sketch's caption. */
final class Help {
  /** What most people need. */
  private static final String FIRST =
      """
      Space | pause
      R | restart
      1–9, 0 | presets, defaults
      H | hide the panel and mistakes
      Esc | close this, or quit
      S | save a PNG with its scene
      V | record a film
      """;

  /** The tools' keys that belong with those. */
  private static final Set<String> FIRST_OF_TOOLS = Set.of("I", "L", "T");

  private static final String MORE =
      """
      . | one step
      [ ] | slower, faster
      ↑ ↓ | choose a control
      − + Enter | change or press it
      Ctrl+Z, Y | undo, redo
      P | save a preset
      M | next method
      E | export the mesh; Shift: to print
      """;
  private static final String CAMERA =
      """
      drag, Shift+arrows | orbit
      wheel | zoom
      middle drag | pan
      double click | reset the view
      """;

  private static final float LINE = 20;

  private Help() {}

  static Card keys(
      float room, RunOptions options, boolean is3D, List<Tool> tools, List<Effect> effects) {
    List<String> first = new ArrayList<>(FIRST.lines().toList());
    List<String> lines = new ArrayList<>(MORE.lines().toList());
    tools.forEach(
        tool ->
            new TreeMap<>(tool.keys())
                .forEach(
                    (key, use) ->
                        (FIRST_OF_TOOLS.contains(key) ? first : lines).add(key + " | " + use)));
    lines.addAll((is3D ? CAMERA : "").lines().toList());
    Map<String, String> uses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    effects.forEach(effect -> uses.putAll(effect.mouseHelp()));
    uses.forEach((gesture, use) -> lines.add(gesture + " | " + use));
    float width = Math.min(640, room);
    int columns = width > 500 ? 2 : 1;
    float below = 62 + LINE * rows(first, columns);
    float foot = below + 10 + LINE * rows(lines, columns);
    List<String> notes =
        CardPainter.wrap(
            "Hold Ctrl to reach these keys when the sketch or a text field has them.\n"
                + inUse(options, OptionalLibrary.PEASYCAM)
                + "\n"
                + inUse(options, OptionalLibrary.CONTROLP5),
            CardPainter.PLAIN,
            width - 40);
    float height = foot + 2 + LINE * notes.size();
    return new Card(
        "help",
        width,
        height,
        List.of(first, lines, notes),
        ink -> {
          ink.text(options.sketch(), 20, 24, CardPainter.TITLE, CardPainter.TEXT);
          list(ink, first, columns, width, 54, CardPainter.BLUE, CardPainter.TEXT);
          ink.line(20, below - 14, width - 20, below - 14, 1, CardPainter.HOVER);
          list(ink, lines, columns, width, below + 2, CardPainter.TEXT, CardPainter.DIM);
          for (int i = 0; i < notes.size(); i++) {
            ink.text(notes.get(i), 20, foot + LINE * i, CardPainter.PLAIN, CardPainter.DIM);
          }
        });
  }

  private static int rows(List<String> lines, int columns) {
    return (lines.size() + columns - 1) / columns;
  }

  private static void list(
      CardPainter ink,
      List<String> lines,
      int columns,
      float width,
      float top,
      int keyColor,
      int useColor) {
    int rows = rows(lines, columns);
    for (int i = 0; i < lines.size(); i++) {
      String[] parts = lines.get(i).split(" \\| ", 2);
      int column = i / rows;
      float x = 20 + column * width / 2 - column * 30;
      float y = top + LINE * (i % rows);
      ink.text(parts[0], x, y, CardPainter.BOLD, keyColor);
      ink.text(
          parts[1], x + (column == 0 && columns == 2 ? 84 : 134), y, CardPainter.PLAIN, useColor);
    }
  }

  private static String inUse(RunOptions options, OptionalLibrary library) {
    if (options.builtin()) {
      return library.role + ": built-in, as --ui asked";
    }
    return library.role
        + ": "
        + (library.isUsable()
            ? library.title + ", from " + Folders.brief(library.location().orElseThrow())
            : "built-in; " + library.howToGet());
  }

  /** A control's help, in the one line that the status has. */
  static Card hint(String help, float room) {
    String line = CardPainter.fit(help, CardPainter.PLAIN, room - 25);
    return Card.text("hint", line, CardPainter.PLAIN, CardPainter.TEXT, room);
  }

  static Card caption(String text) {
    return Card.text("caption", text, CardPainter.BODY, CardPainter.TEXT, Arranger.COLUMN);
  }
}
