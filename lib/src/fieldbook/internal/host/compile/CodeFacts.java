package fieldbook.internal.host.compile;

import fieldbook.internal.engine.bytecode.FrameIndependence;
import fieldbook.internal.engine.bytecode.SketchBytecode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** What a sketch's methods call and touch, as far as their bytecode tells without running it. */
public final class CodeFacts {
  /** A field or a method. A field's owner may be any subclass, so fields are told apart by name. */
  record Use(String owner, String name, String type) {
    boolean is(Body body) {
      return name.equals(body.name) && type.equals(body.type);
    }
  }

  /** One method. */
  static final class Body extends MethodVisitor {
    final String name;
    final String type;
    final Set<Use> calls = new HashSet<>();
    final Set<Use> reads = new HashSet<>();
    final Set<Use> writes = new HashSet<>();

    /** The lambdas and method references that it makes, each with the name it is called by. */
    final Map<Use, String> lambdas = new HashMap<>();

    /** Whether every way through it calls background() or backdrop(). */
    boolean surelyClears;

    /** The places that it has passed, and those further on that it may have jumped to. */
    private final Set<Label> passed = new HashSet<>();

    private final Set<Label> jumpedTo = new HashSet<>();
    private boolean mayHaveLeft;

    private final Set<String> ownClasses;

    Body(String name, String type, Set<String> ownClasses) {
      super(Opcodes.ASM9);
      this.name = name;
      this.type = type;
      this.ownClasses = ownClasses;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String method, String descriptor, boolean onInterface) {
      calls.add(new Use(owner, method, descriptor));
      boolean clears =
          method.equals("background") ? !owner.contains("/") : method.equals("backdrop");
      surelyClears |= clears && jumpedTo.isEmpty() && !mayHaveLeft;
    }

    @Override
    public void visitLabel(Label label) {
      passed.add(label);
      jumpedTo.remove(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
      if (!passed.contains(label)) {
        jumpedTo.add(label);
      }
    }

    @Override
    public void visitTableSwitchInsn(int least, int most, Label otherwise, Label... cases) {
      mayHaveLeft = true;
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
      mayHaveLeft = true;
    }

    @Override
    public void visitInsn(int opcode) {
      mayHaveLeft |= opcode == Opcodes.RETURN;
    }

    @Override
    public void visitInvokeDynamicInsn(
        String method, String descriptor, Handle bootstrap, Object... arguments) {
      for (Object argument : arguments) {
        if (argument instanceof Handle target) {
          lambdas.put(new Use(target.getOwner(), target.getName(), target.getDesc()), method);
        }
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
      Use use = new Use(owner, field, descriptor);
      if (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC) {
        reads.add(use);
      } else if (!name.equals("<init>")) {
        writes.add(use);
      }
    }
  }

  private final Build build;
  private @Nullable Boolean framesIndependent;
  private @Nullable Boolean framesRepeat;
  private @Nullable Boolean framesClear;
  private final List<Body> bodies = new ArrayList<>();
  private final Map<String, List<Body>> byName = new HashMap<>();

  public CodeFacts(Build build) {
    this.build = build;
    ClassVisitor reader =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] exceptions) {
            Body body = new Body(name, type, build.classes().keySet());
            bodies.add(body);
            byName.computeIfAbsent(name, key -> new ArrayList<>()).add(body);
            return body;
          }
        };
    build
        .classes()
        .values()
        .forEach(bytes -> new ClassReader(bytes).accept(reader, ClassReader.SKIP_DEBUG));
  }

  private Stream<Body> targets(Use call) {
    // Any other method of a library's may be overridden in the sketch, but not a constructor.
    return byName.getOrDefault(call.name(), List.of()).stream()
        .filter(call::is)
        .filter(
            body ->
                !call.name().equals("<init>")
                    || body.ownClasses.contains(call.owner().replace('/', '.')));
  }

  /** These methods, and all that they call or make lambdas of. */
  private Set<Body> reachedFrom(Predicate<Body> start) {
    return closure(
        bodies.stream().filter(start),
        body ->
            Stream.concat(body.calls.stream(), body.lambdas.keySet().stream())
                .flatMap(this::targets));
  }

  private static Set<Body> closure(Stream<Body> start, Function<Body, Stream<Body>> next) {
    Set<Body> reached = new HashSet<>();
    Deque<Body> waiting = new ArrayDeque<>(start.toList());
    while (!waiting.isEmpty()) {
      Body body = waiting.pop();
      if (reached.add(body)) {
        next.apply(body).forEach(waiting::push);
      }
    }
    return reached;
  }

  /** Whether a method may come to call itself, through other methods or lambdas. */
  public boolean mayRecurse(String name, String type) {
    Map<Use, String> lambdas = new HashMap<>();
    bodies.forEach(body -> lambdas.putAll(body.lambdas));
    Function<Body, Stream<Body>> called =
        body ->
            body.calls.stream()
                .flatMap(
                    call ->
                        Stream.concat(
                            Stream.of(call),
                            lambdas.keySet().stream()
                                .filter(lambda -> call.name().equals(lambdas.get(lambda)))))
                .flatMap(this::targets);
    Use method = new Use("", name, type);
    return closure(targets(method).flatMap(called), called).stream().anyMatch(method::is);
  }

  private boolean calls(Predicate<Use> call) {
    return bodies.stream().flatMap(body -> body.calls.stream()).anyMatch(call);
  }

  public boolean declares(String name, String type) {
    return targets(new Use("", name, type)).findAny().isPresent();
  }

  /** Whether the code that starts the sketch reads or writes a field of this name. */
  public boolean setupTouches(String field) {
    return reachedFrom(body -> body.name.matches("setup|settings|reset|restore")).stream()
        .flatMap(body -> Stream.concat(body.reads.stream(), body.writes.stream()))
        .anyMatch(use -> use.name().equals(field));
  }

  /** The classes, for a closer analysis. Each call reads them anew, so any thread may ask. */
  public SketchBytecode program() {
    return new SketchBytecode(build.classes().values());
  }

  /** Whether it is proved that no frame leaves anything behind that a later one could show. */
  public boolean hasIndependentFrames() {
    if (framesIndependent == null) {
      framesIndependent = FrameIndependence.isProved(program());
    }
    return framesIndependent;
  }

  /** Whether it is proved that each draw() paints over the canvas before it uses what was there. */
  public boolean alwaysClears() {
    if (framesClear == null) {
      framesClear = FrameIndependence.alwaysClears(program());
    }
    return framesClear;
  }

  /**
   * Whether each frame surely calls background(), at whatever point. For most sketches a glance at
   * draw() shows that, in a fiftieth of the time that {@link #alwaysClears} takes.
   */
  public boolean clearsInEachFrame() {
    List<Body> draws = targets(new Use("", "draw", "()V")).toList();
    return (draws.size() == 1 && draws.get(0).surelyClears) || alwaysClears();
  }

  /** Whether it is proved that a frame with the same input as the last would only draw it again. */
  public boolean repeatsItsFrames() {
    if (framesRepeat == null) {
      framesRepeat =
          !readsField("frameCount|frameRate|focused") && FrameIndependence.repeats(program());
    }
    return framesRepeat;
  }

  /** Whether it may keep time by counting frames, in frameCount or in a field of its own. */
  public boolean countsItsFrames() {
    return readsField("frameCount")
        || reachedFrom(body -> body.name.equals("draw")).stream()
            .anyMatch(body -> !body.writes.isEmpty());
  }

  private boolean readsField(String names) {
    Pattern pattern = Pattern.compile(names);
    return bodies.stream()
        .flatMap(body -> body.reads.stream())
        .anyMatch(field -> pattern.matcher(field.name()).matches());
  }

  public boolean mayStopLooping() {
    return calls(call -> call.name().equals("noLoop"));
  }

  /**
   * Whether it counts on the canvas's real pixels: through pixels[], get(), a filter or a PShader.
   */
  public boolean touchesPixels() {
    return calls(
        call ->
            call.owner().matches("[^/]*|processing/core/PApplet")
                && targets(call).findAny().isEmpty()
                && (call.name()
                        .matches(
                            "loadPixels|updatePixels|get|set|copy|blend|filter|shader|save|saveFrame")
                    || call.name().equals("background") && call.type().contains("PImage")));
  }

  public boolean makesStage() {
    return calls(
        call -> call.owner().equals("fieldbook/stage/Stage") && call.name().equals("<init>"));
  }

  public boolean setsResizable() {
    return calls(
        call -> call.name().equals("setResizable") || call.name().equals("windowResizable"));
  }

  /** Whether it has a key handler, or looks at the keyboard in some other method. */
  public boolean takesKeys() {
    return Stream.of("keyPressed", "keyTyped", "keyReleased").anyMatch(byName::containsKey)
        || bodies.stream()
            .flatMap(body -> body.reads.stream())
            .anyMatch(field -> (field.name() + field.type()).matches("keyC|keyCodeI|keyPressedZ"));
  }
}
