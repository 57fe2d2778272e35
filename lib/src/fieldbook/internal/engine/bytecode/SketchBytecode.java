package fieldbook.internal.engine.bytecode;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A sketch's own classes, and where each of their calls can lead. One thread's. */
public final class SketchBytecode {
  /** One of the sketch's own methods. */
  public record Method(ClassNode owner, MethodNode node) {
    boolean hasBody() {
      return node.instructions.size() > 0;
    }
  }

  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final Map<String, Optional<Class<?>>> libraryClasses = new HashMap<>();
  private final Map<String, List<String>> ancestors = new HashMap<>();
  private @Nullable List<Lambda> lambdas;

  public SketchBytecode(Collection<byte[]> classFiles) {
    for (byte[] bytes : classFiles) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
      classes.put(type.name, type);
    }
  }

  public Stream<Method> methods() {
    return classes.values().stream()
        .flatMap(type -> type.methods.stream().map(method -> new Method(type, method)));
  }

  /** Whether a class is the sketch's own. Names are as bytecode has them, with slashes. */
  public boolean owns(String type) {
    return classes.containsKey(type);
  }

  /** A class of Java, Processing, Fieldbook or an installed library. None of its code is run. */
  public Optional<Class<?>> libraryClass(String type) {
    return owns(type)
        ? Optional.empty()
        : libraryClasses.computeIfAbsent(type, SketchBytecode::load);
  }

  private static Optional<Class<?>> load(String type) {
    try {
      return Optional.of(
          Class.forName(type.replace('/', '.'), false, SketchBytecode.class.getClassLoader()));
    } catch (ClassNotFoundException | LinkageError e) {
      return Optional.empty();
    }
  }

  /** A type, and then all that it extends and implements: the classes first, nearest first. */
  public List<String> ancestors(String type) {
    List<String> known = ancestors.get(type);
    if (known == null) {
      Stream<String> inherited = parents(type).flatMap(parent -> ancestors(parent).stream());
      known = Stream.concat(Stream.of(type), inherited).distinct().toList();
      ancestors.put(type, known);
    }
    return known;
  }

  private Stream<String> parents(String type) {
    ClassNode own = classes.get(type);
    if (own != null) {
      return Stream.concat(Stream.ofNullable(own.superName), own.interfaces.stream());
    }
    return libraryClass(type).stream()
        .flatMap(
            found ->
                Stream.<Class<?>>concat(
                    Stream.ofNullable(found.getSuperclass()), Stream.of(found.getInterfaces())))
        .map(Type::getInternalName);
  }

  public boolean isA(String type, String ancestor) {
    return ancestor.equals("java/lang/Object") || ancestors(type).contains(ancestor);
  }

  private Optional<Method> declared(String type, String name, String descriptor) {
    ClassNode own = classes.get(type);
    return Stream.ofNullable(own)
        .flatMap(node -> node.methods.stream().map(method -> new Method(node, method)))
        .filter(method -> method.node().name.equals(name) && method.node().desc.equals(descriptor))
        .findFirst();
  }

  /** The first ancestor that has a method: one of the sketch's classes, or a library's. */
  private Optional<String> holder(String owner, String name, String descriptor) {
    if (name.equals("<init>")) {
      return Optional.of(owner);
    }
    return ancestors(owner).stream()
        .filter(
            type ->
                owns(type)
                    ? declared(type, name, descriptor).isPresent()
                    : libraryClass(type)
                        .map(found -> KnownCalls.declaration(found, name, descriptor).isPresent())
                        .orElse(true))
        .findFirst();
  }

  /** The sketch's own methods that a call may run, overrides included. */
  public List<Method> ownTargets(int opcode, String owner, String name, String descriptor) {
    boolean exact = opcode == Opcodes.INVOKESTATIC || opcode == Opcodes.INVOKESPECIAL;
    Stream<String> receivers =
        exact ? Stream.of(owner) : classes.keySet().stream().filter(type -> isA(type, owner));
    return receivers
        .flatMap(type -> inherited(type, name, descriptor))
        .filter(Method::hasBody)
        .distinct()
        .toList();
  }

  /** Where no class has the method, any interface's default may be the one that runs. */
  private Stream<Method> inherited(String type, String name, String descriptor) {
    Optional<Method> nearest =
        holder(type, name, descriptor).flatMap(found -> declared(found, name, descriptor));
    boolean inClass =
        nearest.isPresent() && (nearest.get().owner().access & Opcodes.ACC_INTERFACE) == 0;
    return inClass || name.equals("<init>")
        ? nearest.stream()
        : ancestors(type).stream()
            .filter(face -> owns(face) && isInterface(face))
            .flatMap(face -> declared(face, name, descriptor).stream());
  }

  private boolean isInterface(String ownType) {
    ClassNode type = classes.get(ownType);
    return type != null && (type.access & Opcodes.ACC_INTERFACE) != 0;
  }

  /**
   * What a table says of the library code that a call may run. It is empty if only the sketch's own
   * code can run.
   */
  public Optional<KnownCall> libraryCall(
      KnownCalls table, String owner, String name, String descriptor) {
    if (owner.startsWith("[")) {
      return Optional.of(table.method(Object.class, name, descriptor));
    }
    Optional<String> holder = holder(owner, name, descriptor);
    if (holder.isPresent() && owns(holder.get())) {
      return borrowed(table, owner, name, descriptor);
    }
    return Optional.of(
        holder
            .flatMap(this::libraryClass)
            .map(type -> table.method(type, name, descriptor))
            .orElse(KnownCall.UNKNOWN));
  }

  /** The same for each library constructor that making one of the sketch's objects may run. */
  public Stream<KnownCall> libraryConstructors(KnownCalls table, String ownType) {
    return methods()
        .filter(method -> method.node().name.equals("<init>") && isA(ownType, method.owner().name))
        .flatMap(
            method ->
                Stream.of(method.node().instructions.toArray())
                    .flatMap(
                        code ->
                            code instanceof MethodInsnNode call ? Stream.of(call) : Stream.empty())
                    .filter(call -> call.name.equals("<init>"))
                    .filter(call -> call.owner.equals(method.owner().superName)))
        .flatMap(call -> libraryCall(table, call.owner, call.name, call.desc).stream());
  }

  /** A class can fill a method of the sketch's own interface with one inherited from a library. */
  private Optional<KnownCall> borrowed(
      KnownCalls table, String owner, String name, String descriptor) {
    if (!isInterface(owner)) {
      return Optional.empty();
    }
    List<KnownCall> calls =
        classes.keySet().stream()
            .filter(type -> !isInterface(type) && isA(type, owner))
            .flatMap(type -> libraryCall(table, type, name, descriptor).stream())
            .distinct()
            .toList();
    return calls.size() > 1 ? Optional.of(KnownCall.UNKNOWN) : calls.stream().findFirst();
  }

  Stream<Lambda> lambdas() {
    if (lambdas == null) {
      List<Lambda> found = new ArrayList<>();
      for (Method method : methods().toList()) {
        for (AbstractInsnNode code : method.node().instructions) {
          if (code instanceof InvokeDynamicInsnNode site && Lambda.isMadeBy(site)) {
            found.add(new Lambda(method.owner(), site));
          }
        }
      }
      lambdas = found;
    }
    return lambdas.stream();
  }

  /** Whether a call may run one of the sketch's lambdas. */
  boolean hasLambdaFor(MethodInsnNode call) {
    return call.getOpcode() == Opcodes.INVOKEINTERFACE
        && lambdas()
            .anyMatch(one -> one.site().name.equals(call.name) && isA(one.face(), call.owner));
  }

  /** The methods that a library can call, because they override one of its own. */
  Stream<Method> overrides() {
    return classes.keySet().stream().flatMap(this::overrides).distinct();
  }

  private Stream<Method> overrides(String type) {
    List<Class<?>> inherited =
        ancestors(type).stream().flatMap(parent -> libraryClass(parent).stream()).toList();
    return methods()
        .filter(method -> method.hasBody() && isA(type, method.owner().name))
        .filter(method -> (method.node().access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0)
        .filter(
            method ->
                inherited.stream()
                    .anyMatch(
                        parent ->
                            KnownCalls.declaration(parent, method.node().name, method.node().desc)
                                .isPresent()));
  }

  /** Whether a library class is neither Java's, nor Processing's, nor Fieldbook's. */
  static boolean isForeign(String type) {
    return !type.matches("(\\[|javax?/|fieldbook/|processing/(core|data|event|opengl)/).*");
  }

  /** The class that declares a field: one of the sketch's, or else the nearest library class. */
  String fieldOwner(String owner, String name) {
    return ancestors(owner).stream()
        .flatMap(type -> Stream.ofNullable(classes.get(type)))
        .filter(type -> type.fields.stream().anyMatch(one -> one.name.equals(name)))
        .map(type -> type.name)
        .findFirst()
        .or(() -> ancestors(owner).stream().filter(type -> !owns(type)).findFirst())
        .orElse(owner);
  }
}
