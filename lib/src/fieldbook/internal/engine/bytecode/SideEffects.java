package fieldbook.internal.engine.bytecode;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Tries to prove that a sketch's fields, forces and the like change nothing. Only then may several
 * threads call them at once, in any order.
 */
public final class SideEffects {
  private static final Set<SideEffectKind> NONE =
      EnumSet.of(SideEffectKind.READS, SideEffectKind.TIMES);

  private final Supplier<SketchBytecode> code;
  private final Map<Class<?>, CompletableFuture<Boolean>> proofs = new ConcurrentHashMap<>();

  public SideEffects(Supplier<SketchBytecode> code) {
    this.code = code;
  }

  /**
   * Whether the running sketch's implementations of an interface may have side effects. With no
   * host, as in the Processing IDE, not all of its code can be found, and so they may.
   *
   * <p>The proof is made in the background, and until it is ready the answer is yes. That costs
   * only speed, since code with no side effects gives the same result in any order.
   */
  public static boolean mayHave(Class<?> face) {
    return !(Thread.currentThread().getContextClassLoader() instanceof SketchClasses source)
        || !source.sideEffects().proof(face).getNow(false);
  }

  private CompletableFuture<Boolean> proof(Class<?> face) {
    CompletableFuture<Boolean> proof = proofs.get(face);
    if (proof == null) {
      proof = CompletableFuture.supplyAsync(() -> areAbsent(code.get(), face), SideEffects::start);
      proofs.put(face, proof);
    }
    return proof;
  }

  private static void start(Runnable work) {
    Thread thread = new Thread(work, "fieldbook-analysis");
    thread.setDaemon(true);
    thread.setContextClassLoader(SideEffects.class.getClassLoader());
    thread.start();
  }

  /** Makes the proof, and returns whether it holds. */
  public static boolean areAbsent(SketchBytecode bytecode, Class<?> implemented) {
    String face = Type.getInternalName(implemented);
    if (usesForeignCode(bytecode)) {
      return false;
    }
    Footprint hopeful = callbacks(bytecode, face, true);
    return NONE.containsAll(hopeful.touches)
        && (!hopeful.mixesArrays || NONE.containsAll(callbacks(bytecode, face, false).touches));
  }

  /** One callback can hold another, as a solid holds a field, so all that may be held count. */
  private static Footprint callbacks(SketchBytecode bytecode, String face, boolean trustsArrays) {
    Footprints footprints = new Footprints(bytecode, trustsArrays);
    Stream<Lambda> lambdas =
        Stream.concat(
            bytecode.lambdas().filter(lambda -> bytecode.isA(lambda.face(), face)),
            bytecode
                .methods()
                .filter(SketchBytecode.Method::hasBody)
                .flatMap(method -> footprints.of(method).escaping.stream()));
    Footprint all = new Footprint();
    lambdas.distinct().map(footprints::of).forEach(all::add);
    bytecode
        .overrides()
        .filter(method -> EntryPoint.of(bytecode, method) == EntryPoint.ANY)
        .map(footprints::of)
        .forEach(all::add);
    return all;
  }

  /** Another library may have fields and forces of its own. */
  private static boolean usesForeignCode(SketchBytecode bytecode) {
    return bytecode
        .methods()
        .flatMap(method -> Stream.of(method.node().instructions.toArray()))
        .flatMap(SideEffects::ownerOf)
        .anyMatch(owner -> !bytecode.owns(owner) && SketchBytecode.isForeign(owner));
  }

  private static Stream<String> ownerOf(AbstractInsnNode code) {
    return code instanceof MethodInsnNode call
        ? Stream.of(call.owner)
        : code instanceof FieldInsnNode field ? Stream.of(field.owner) : Stream.empty();
  }
}
