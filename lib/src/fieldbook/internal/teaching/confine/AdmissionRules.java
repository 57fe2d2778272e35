package fieldbook.internal.teaching.confine;

import fieldbook.internal.engine.bytecode.KnownCall;
import fieldbook.internal.engine.bytecode.KnownCalls;
import fieldbook.internal.engine.bytecode.SideEffectKind;
import fieldbook.internal.engine.bytecode.SketchBytecode;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Says what a hand-in may call, read, write and extend. Whatever no table lists is refused. */
final class AdmissionRules {
  enum Answer {
    ADMITTED,
    /** Its files are checked each time that it runs. */
    GUARDED,
    REFUSED_IF_RUN,
    REFUSED
  }

  /** {@code files} says which of a guarded call's arguments name files: see marking-calls.txt. */
  record Ruling(Answer answer, String files) {
    static final Ruling ADMITTED = new Ruling(Answer.ADMITTED, "");
    static final Ruling REFUSED = new Ruling(Answer.REFUSED, "");
  }

  private static final KnownCalls MARKING = new KnownCalls("marking-calls.txt");
  private static final String APPLET = "processing/core/PApplet";
  private static final String PLACE = "Ljava/(lang/String|io/File|nio/file/Path|net/UR[IL]);";

  private final SketchBytecode bytecode;
  private final Map<String, ClassNode> classes;
  private final Predicate<String> trusted;

  /** {@code trusted} is asked about each use of a library that the teacher has installed. */
  AdmissionRules(
      SketchBytecode bytecode, Map<String, ClassNode> classes, Predicate<String> trusted) {
    this.bytecode = bytecode;
    this.classes = classes;
    this.trusted = trusted;
  }

  Ruling call(String owner, String name, String descriptor) {
    // The JVM links a call that the hand-in's own interface declares by the class of its object.
    // Inherited methods cannot slip in that way, since faultOf() refuses such classes.
    Optional<Class<?>> library = libraryHolder(owner, name, descriptor);
    if (library.isEmpty()) {
      return declares(owner, name, descriptor) ? Ruling.ADMITTED : Ruling.REFUSED;
    }
    return call(library.get(), name, descriptor);
  }

  private Ruling call(Class<?> owner, String name, String descriptor) {
    KnownCall extra = MARKING.method(owner, name, descriptor);
    if (!extra.equals(KnownCall.UNKNOWN)) {
      return new Ruling(
          switch (extra.touch()) {
            case ALTERS -> Answer.ADMITTED;
            case LOADS -> Answer.GUARDED;
            case STEERS -> Answer.REFUSED_IF_RUN;
            default -> Answer.REFUSED;
          },
          extra.part());
    }
    SideEffectKind touch = KnownCalls.HARMLESS.method(owner, name, descriptor).touch();
    return touch.staysInMemory()
            || touch == SideEffectKind.PRINTS
            || isTrusted(owner, name + descriptor)
        ? Ruling.ADMITTED
        : Ruling.REFUSED;
  }

  private boolean isTrusted(Class<?> owner, String member) {
    return !owner.getModule().isNamed()
        && !owner.getName().matches("(fieldbook|processing)\\..*")
        && trusted.test(owner.getName() + "." + member);
  }

  /** The library class through which a call links, unless it links to the hand-in's own method. */
  private Optional<Class<?>> libraryHolder(String owner, String name, String descriptor) {
    if (owner.startsWith("[")) {
      return Optional.of(Object.class);
    } else if (name.equals("<init>") || !classes.containsKey(owner)) {
      return bytecode.libraryClass(owner);
    }
    for (String ancestor : bytecode.ancestors(owner)) {
      if (declared(ancestor, name, descriptor).isPresent()) {
        return Optional.empty();
      }
      Optional<Class<?>> library =
          bytecode.libraryClass(ancestor).filter(type -> has(type, name, descriptor));
      if (library.isPresent()) {
        return library;
      }
    }
    return Optional.empty();
  }

  private static boolean has(Class<?> type, String name, String descriptor) {
    return Arrays.stream(type.getDeclaredMethods())
        .anyMatch(
            method ->
                method.getName().equals(name)
                    && Type.getMethodDescriptor(method).equals(descriptor));
  }

  private boolean declares(String owner, String name, String descriptor) {
    return bytecode.ancestors(owner).stream()
        .anyMatch(type -> declared(type, name, descriptor).isPresent());
  }

  private Optional<MethodNode> declared(String type, String name, String descriptor) {
    return Stream.ofNullable(classes.get(type))
        .flatMap(node -> node.methods.stream())
        .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
        .findFirst();
  }

  /**
   * Holding an object gives no power, so any field that users see can be read. A library's static
   * fields, and those that name a place, steer code that is not checked, and cannot be written.
   */
  boolean mayUseField(int opcode, String owner, String name, String descriptor) {
    for (String ancestor : bytecode.ancestors(owner)) {
      ClassNode own = classes.get(ancestor);
      if (own != null
          && own.fields.stream()
              .anyMatch(one -> one.name.equals(name) && one.desc.equals(descriptor))) {
        return true;
      }
      Class<?> library = bytecode.libraryClass(ancestor).orElse(null);
      if (library != null
          && Arrays.stream(library.getDeclaredFields())
              .anyMatch(one -> one.getName().equals(name))) {
        boolean seen =
            library.getName().matches("(java|processing|fieldbook)\\.(?!internal\\.|cli\\.).*");
        boolean steers =
            opcode == Opcodes.PUTSTATIC
                || (opcode == Opcodes.PUTFIELD && descriptor.matches(PLACE));
        return (seen && !steers) || isTrusted(library, name + " " + opcode);
      }
    }
    return false;
  }

  /** What is wrong with a class as a whole, if anything is. */
  Optional<String> faultOf(ClassNode type) {
    if (bytecode.isA(type.name, "java/io/File")) {
      return Optional.of("a class that extends File");
    }
    for (MethodNode method : type.methods) {
      if ((method.access & Opcodes.ACC_NATIVE) != 0) {
        return Optional.of("the native method " + method.name + "()");
      } else if (bytecode.isA(type.name, APPLET)
          && Type.getReturnType(method.desc).getDescriptor().matches(PLACE)
          && bytecode
              .libraryClass(APPLET)
              .filter(is -> has(is, method.name, method.desc))
              .isPresent()) {
        return Optional.of("a method that replaces Processing's " + method.name + "()");
      }
    }
    return (type.access & Opcodes.ACC_INTERFACE) != 0 ? Optional.empty() : borrowed(type);
  }

  /** An interface would let a library's method be called under another name, with no check. */
  private Optional<String> borrowed(ClassNode type) {
    List<String> ancestors = bytecode.ancestors(type.name);
    Class<?> base =
        ancestors.stream()
            .flatMap(name -> bytecode.libraryClass(name).stream())
            .findFirst()
            .orElse(Object.class);
    List<String> promised =
        ancestors.stream()
            .filter(
                name ->
                    bytecode.libraryClass(name).filter(is -> is.isAssignableFrom(base)).isEmpty())
            .flatMap(this::interfaceMethods)
            .toList();
    return Arrays.stream(base.getMethods())
        .filter(
            method ->
                !Modifier.isStatic(method.getModifiers())
                    && !Modifier.isAbstract(method.getModifiers()))
        .filter(method -> promised.contains(method.getName() + Type.getMethodDescriptor(method)))
        .filter(method -> !overrides(type, method.getName(), Type.getMethodDescriptor(method)))
        .filter(
            method ->
                !call(base, method.getName(), Type.getMethodDescriptor(method))
                    .equals(Ruling.ADMITTED))
        .map(
            method ->
                "an interface that stands for "
                    + method.getDeclaringClass().getName()
                    + "."
                    + method.getName()
                    + "()")
        .findFirst();
  }

  private Stream<String> interfaceMethods(String name) {
    ClassNode own = classes.get(name);
    if (own != null) {
      return own.methods.stream()
          .filter(any -> (own.access & Opcodes.ACC_INTERFACE) != 0)
          .map(method -> method.name + method.desc);
    }
    return bytecode.libraryClass(name).stream()
        .flatMap(type -> Arrays.stream(type.getMethods()))
        .map(method -> method.getName() + Type.getMethodDescriptor(method));
  }

  private boolean overrides(ClassNode type, String name, String descriptor) {
    ClassNode parent = classes.get(type.superName);
    return declared(type.name, name, descriptor)
            .filter(method -> (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == 0)
            .isPresent()
        || (parent != null && overrides(parent, name, descriptor));
  }
}
