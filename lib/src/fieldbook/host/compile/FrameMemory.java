package fieldbook.host.compile;

import fieldbook.base.Internal;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells whether a sketch's picture may depend on its earlier frames, and not on the time alone. It
 * errs toward yes, which costs only the time to draw them.
 */
@Internal
public final class FrameMemory {

  /** What draw() fills, for a step to read. */
  private static final Pattern DRAWN =
      Pattern.compile(
          ".*/(Mesh|Picture|MarchingCubes|Painter|Lights|Sheet|Grid|PImage|PGraphics);");

  /** The libraries' state that a sketch can change, and the calls known to leave such things be. */
  private static final Pattern CHANGEABLE =
      Pattern.compile(
          "L(java/util/(?!function)|java/lang/StringB|java/nio/\\w+Buffer|processing/|fieldbook/.*/(Ball|Balls|Stones|Trail|Grid|Swarm|Picture|Param|Switch|Choice|Dice);).*");

  private static final Pattern ONLY_ASKS =
      Pattern.compile(
          "(get(?!And)|is|has|contains|to|as|index|mag|peek)([A-Z]\\w*)?|<init>|size|text|name|length|width|height|pool|field|palette|rippling|landing|smooth|at|dist|dot|heading|iterator|stream|forEach|keySet|entrySet|values|loadPixels");

  /** What stays in force from one frame to the next. */
  private static final Pattern STYLES =
      Pattern.compile(
          "(no)?([fF]ill|[sS]troke|[tT]int|[cC]lip)|stroke[A-Z]\\w+|\\w+(Mode|Detail)|text(Size|Font|Align|Leading)|(reset)?[sS]hader|hint|camera|perspective|ortho|frustum|emissive|specular|ambient|shininess");

  private FrameMemory() {}

  /** Whether a frame may begin in a style that the one before it has left, unlike the first. */
  public static boolean keepsStyle(Code code) {
    return uses(drawing(code), body -> body.calls).stream()
        .anyMatch(
            call ->
                !call.owner().matches("java/.*|fieldbook/.*")
                    && STYLES.matcher(call.name()).matches());
  }

  private static Set<Code.Body> drawing(Code code) {
    return code.reachedFrom(body -> body.name.matches("draw|pre|post") && body.type.equals("()V"));
  }

  /** {@code steps} says whether the sketch has anything that the clock steps. */
  public static boolean isLikely(Build build, Code code, boolean steps) {
    Set<Code.Body> drawing = drawing(code);
    Set<Code.Body> stepping =
        steps
            ? code.reachedFrom(
                body ->
                    !drawing.contains(body)
                        && !body.name.matches("<.*|setup|settings|main|inspect|compare"))
            : Set.of();
    List<Code.Use> calls = uses(drawing, body -> body.calls);
    List<Code.Use> reads = uses(drawing, body -> body.reads);
    List<Code.Use> stepReads = uses(stepping, body -> body.reads);
    Set<String> setFirst =
        drawing.stream()
            .filter(body -> body.name.equals("draw"))
            .flatMap(body -> body.setFirst.stream())
            .collect(Collectors.toSet());

    boolean paintsOver = !calls.isEmpty() && !Clearing.isSure(build);
    boolean counts =
        Stream.concat(reads.stream(), stepReads.stream())
                .anyMatch(field -> field.name().equals("frameCount"))
            || calls.stream().anyMatch(call -> call.name().matches("random.*"));
    boolean keepsFields =
        uses(drawing, body -> body.writes).stream()
            .anyMatch(
                field ->
                    named(stepReads, field)
                        || (named(reads, field) && !setFirst.contains(field.name())));
    boolean keepsArrays =
        drawing.stream().anyMatch(body -> body.storesInArray)
            && reads.stream()
                .anyMatch(field -> field.type().startsWith("[") && !field.name().equals("pixels"));
    boolean changesObjects =
        calls.stream()
            .filter(
                call ->
                    !ONLY_ASKS.matcher(call.name()).matches() && !call.owner().endsWith("Iterator"))
            .map(call -> "L" + call.owner() + ";")
            .anyMatch(
                type ->
                    CHANGEABLE.matcher(type).matches()
                        && reads.stream()
                            .anyMatch(
                                field ->
                                    field.type().endsWith(type)
                                        || field.type().matches("Ljava/util/\\w+;")));
    // A step may hold the same mesh under another name, and an emitter on a mesh reads it unseen.
    boolean feedsSteps =
        holdDrawings(reads)
            && (holdDrawings(stepReads)
                || uses(code.reachedFrom(body -> true), body -> body.calls).stream()
                    .anyMatch(
                        call -> call.owner().endsWith("/Emitter") && call.name().equals("on")));
    return paintsOver || counts || keepsFields || keepsArrays || changesObjects || feedsSteps;
  }

  private static boolean holdDrawings(List<Code.Use> fields) {
    return fields.stream().anyMatch(field -> DRAWN.matcher(field.type()).matches());
  }

  private static List<Code.Use> uses(
      Set<Code.Body> bodies, Function<Code.Body, Set<Code.Use>> kind) {
    return bodies.stream().flatMap(body -> kind.apply(body).stream()).toList();
  }

  private static boolean named(List<Code.Use> uses, Code.Use field) {
    return uses.stream().anyMatch(use -> use.name().equals(field.name()));
  }
}
