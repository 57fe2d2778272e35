package fieldbook.internal.engine.bytecode;

import fieldbook.internal.engine.bytecode.Footprint.Part;
import fieldbook.internal.engine.bytecode.KnownCall.Note;
import fieldbook.internal.engine.bytecode.SketchBytecode.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** Works out the {@link Footprint} of a sketch's methods, following each call into its callee. */
final class Footprints implements Opcodes {
  /** These lend each call a particle of its own to change. */
  private static final Set<String> LENDERS =
      Set.of(
          "fieldbook/particles/Force", "fieldbook/particles/Sprite", "fieldbook/particles/Emitter");

  /** What javac uses to join text, to write a record's methods and to switch on types. */
  private static final Set<String> PLAIN_BOOTSTRAPS =
      Set.of(
          "java/lang/invoke/StringConcatFactory",
          "java/lang/runtime/ObjectMethods",
          "java/lang/runtime/SwitchBootstraps");

  private record Visit(Method method, List<ValueOrigin> arguments) {}

  private final SketchBytecode bytecode;
  private final LibraryFootprints library;
  private final boolean trustsArrays;
  private final Map<Visit, Footprint> known = new HashMap<>();
  private final Map<Lambda, Method> lambdas = new HashMap<>();
  private final Set<Method> underWay = new HashSet<>();

  Footprints(SketchBytecode bytecode, boolean trustsArrays) {
    this.bytecode = bytecode;
    this.trustsArrays = trustsArrays;
    library = new LibraryFootprints(bytecode);
  }

  /** A method, as a library would call it. */
  Footprint of(Method method) {
    boolean lent =
        Set.of("push", "style", "launch").contains(method.node().name)
            && LENDERS.stream().anyMatch(face -> bytecode.isA(method.owner().name, face));
    return called(method, lent ? 1 : Integer.MAX_VALUE);
  }

  Footprint of(Lambda lambda) {
    Method method =
        lambdas.computeIfAbsent(lambda, key -> new Method(key.owner(), key.asMethod("lambda")));
    return called(method, LENDERS.contains(lambda.face()) ? lambda.captured() : Integer.MAX_VALUE);
  }

  /** Nothing is known of its arguments, but that those from {@code firstLent} on are its own. */
  private Footprint called(Method method, int firstLent) {
    boolean isStatic = (method.node().access & ACC_STATIC) != 0;
    List<ValueOrigin> arguments =
        new ArrayList<>(isStatic ? List.of() : List.of(ValueOrigin.OTHER));
    for (Type type : Type.getArgumentTypes(method.node().desc)) {
      ValueOrigin origin = OriginInterpreter.unknown(type);
      arguments.add(
          origin.equals(ValueOrigin.OTHER) && arguments.size() >= firstLent
              ? ValueOrigin.NEW
              : origin);
    }
    return of(new Visit(method, arguments));
  }

  private Footprint of(Visit visit) {
    Footprint footprint = known.get(visit);
    if (footprint != null) {
      return footprint;
    } else if (!underWay.add(visit.method())) {
      return Footprint.unknown(); // A recursion is not followed.
    }
    try {
      footprint = analyse(visit);
    } catch (AnalyzerException e) {
      footprint = Footprint.unknown();
    } finally {
      underWay.remove(visit.method());
    }
    known.put(visit, footprint);
    return footprint;
  }

  private Footprint analyse(Visit visit) throws AnalyzerException {
    Method method = visit.method();
    AbstractInsnNode[] code = method.node().instructions.toArray();
    ControlFlow flow =
        new ControlFlow(
            new OriginInterpreter(
                visit.arguments(),
                this::inField,
                (call, values) ->
                    Objects.requireNonNullElse(
                        call(method, call, values).result, ValueOrigin.OTHER),
                trustsArrays),
            method);
    Frame<ValueOrigin>[] frames = flow.analyze(method.owner().name, method.node());
    List<Footprint> each =
        IntStream.range(0, code.length)
            .mapToObj(i -> frames[i] == null ? new Footprint() : of(method, code[i], frames[i]))
            .toList();

    Footprint whole = new Footprint();
    List<Set<Part>> atReturns = new ArrayList<>();
    flow.surelySetBefore(each)
        .forEach(
            (i, set) -> {
              whole.add(each.get(i), set);
              if (code[i].getOpcode() >= IRETURN && code[i].getOpcode() <= RETURN) {
                atReturns.add(set);
              }
              if (code[i].getOpcode() == ARETURN) {
                whole.returns(top(frames[i], 1).get(0).copied());
              }
            });
    atReturns.stream().findFirst().ifPresent(whole.surelySet::addAll);
    atReturns.forEach(whole.surelySet::retainAll);
    whole.escaping.removeAll(whole.handedOver);
    return whole;
  }

  private ValueOrigin inField(FieldInsnNode field) {
    String name = library.singleField(field);
    return name.isEmpty() ? ValueOrigin.OTHER : new ValueOrigin(ValueOrigin.Kind.FIELD, name);
  }

  /** So many values from the top of the stack, the deepest first. */
  private static List<ValueOrigin> top(Frame<ValueOrigin> frame, int count) {
    return IntStream.range(frame.getStackSize() - count, frame.getStackSize())
        .mapToObj(frame::getStack)
        .toList();
  }

  /** One instruction's. */
  private Footprint of(Method method, AbstractInsnNode code, Frame<ValueOrigin> frame) {
    int opcode = code.getOpcode();
    if (code instanceof MethodInsnNode call) {
      int count = Type.getArgumentCount(call.desc) + (opcode == INVOKESTATIC ? 0 : 1);
      return call(method, call, top(frame, count));
    } else if (code instanceof FieldInsnNode field) {
      int depth = opcode == GETFIELD ? 1 : opcode == PUTFIELD ? 2 : 0;
      return library.of(field, depth == 0 ? ValueOrigin.OTHER : top(frame, depth).get(0));
    }
    Footprint footprint = new Footprint();
    if (opcode >= IASTORE && opcode <= SASTORE) {
      List<ValueOrigin> values = top(frame, 3);
      footprint.touches.add(values.get(0).isNew() ? SideEffectKind.READS : SideEffectKind.CHANGES);
      footprint.mixesArrays = opcode == AASTORE && values.get(0).isNew() && !values.get(2).isNew();
    } else if (code instanceof InvokeDynamicInsnNode site && Lambda.isMadeBy(site)) {
      footprint.escaping.add(new Lambda(method.owner(), site));
    } else if (code instanceof InvokeDynamicInsnNode site
        && !PLAIN_BOOTSTRAPS.contains(site.bsm.getOwner())) {
      footprint.touches.add(SideEffectKind.UNKNOWN);
    }
    return footprint;
  }

  /** All the code that a call may run. A part is surely set only if each of those sets it. */
  private Footprint call(Method caller, MethodInsnNode call, List<ValueOrigin> values) {
    List<ValueOrigin> passed = values.stream().map(ValueOrigin::copied).toList();
    List<Method> own = bytecode.ownTargets(call.getOpcode(), call.owner, call.name, call.desc);
    Optional<KnownCall> row =
        bytecode.libraryCall(KnownCalls.HARMLESS, call.owner, call.name, call.desc);
    List<Footprint> targets =
        Stream.concat(
                own.stream().map(target -> of(new Visit(target, passed))),
                row.stream().map(found -> library.of(call, found, passed)))
            .toList();

    Footprint footprint = new Footprint();
    targets.forEach(footprint::add);
    targets.stream()
        .map(target -> target.result)
        .filter(Objects::nonNull)
        .forEach(footprint::returns);
    if (bytecode.hasLambdaFor(call)) {
      footprint.returns(ValueOrigin.OTHER);
    } else {
      targets.stream().findFirst().ifPresent(first -> footprint.surelySet.addAll(first.surelySet));
      targets.forEach(target -> footprint.surelySet.retainAll(target.surelySet));
    }
    if (own.isEmpty() && row.filter(found -> found.has(Note.RUNS)).isPresent()) {
      for (ValueOrigin value : values) {
        if (value.source() instanceof InvokeDynamicInsnNode site) {
          Lambda lambda = new Lambda(caller.owner(), site);
          footprint.handedOver.add(lambda);
          footprint.add(of(lambda));
        }
      }
    }
    return footprint;
  }
}
