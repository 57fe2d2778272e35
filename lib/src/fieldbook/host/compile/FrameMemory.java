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
  private static final Pattern CLEARS = Pattern.compile("background|backdrop|clear");

  /** What draw() fills, for a step to read. */
  private static final Pattern DRAWN =
      Pattern.compile(
          ".*/(Mesh|Picture|MarchingCubes|Painter|Lights|Sheet|Grid|PImage|PGraphics);");

  /** The library's state that a sketch can change, and the calls that change such things. */
  private static final Pattern CHANGEABLE =
      Pattern.compile(
          "L(java/util/(?!function)|processing/|fieldbook/.*/(Ball|Balls|Stones|Trail|Grid|Swarm|Picture|Param|Dice);).*");

  private static final Pattern CHANGES =
      Pattern.compile(
          "(add|sub|mult|div|set|put|remove|poll|push|pop|append|lerp|rotate|limit|normalize|next|drop|tick|step|beginDraw).*");

  private FrameMemory() {}

  /** {@code steps} says whether the sketch has anything that the clock steps. */
  public static boolean isLikely(Code code, boolean steps) {
    Set<Code.Body> drawing =
        code.reachedFrom(body -> body.name.matches("draw|pre|post") && body.type.equals("()V"));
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

    boolean paintsOver = calls.stream().noneMatch(FrameMemory::clears) && !calls.isEmpty();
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
                    CHANGES.matcher(call.name()).matches() && !call.owner().endsWith("Iterator"))
            .map(call -> "L" + call.owner() + ";")
            .anyMatch(
                type ->
                    CHANGEABLE.matcher(type).matches()
                        && reads.stream()
                            .anyMatch(
                                field ->
                                    field.type().endsWith(type)
                                        || field.type().matches("Ljava/util/\\w+;")));
    boolean feedsSteps =
        stepReads.stream()
            .anyMatch(field -> DRAWN.matcher(field.type()).matches() && named(reads, field));
    return paintsOver || counts || keepsFields || keepsArrays || changesObjects || feedsSteps;
  }

  private static boolean clears(Code.Use call) {
    return (CLEARS.matcher(call.name()).matches()
            && !call.owner().matches("java/.*|fieldbook/(?!stage).*|.*/PGraphics"))
        || (call.name().equals("show") && call.type().contains("/Picture;"));
  }

  private static List<Code.Use> uses(
      Set<Code.Body> bodies, Function<Code.Body, Set<Code.Use>> kind) {
    return bodies.stream().flatMap(body -> kind.apply(body).stream()).toList();
  }

  private static boolean named(List<Code.Use> uses, Code.Use field) {
    return uses.stream().anyMatch(use -> use.name().equals(field.name()));
  }
}
