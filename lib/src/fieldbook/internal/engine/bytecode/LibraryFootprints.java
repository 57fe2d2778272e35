package fieldbook.internal.engine.bytecode;

import fieldbook.internal.engine.bytecode.Footprint.Need;
import fieldbook.internal.engine.bytecode.Footprint.Part;
import fieldbook.internal.engine.bytecode.KnownCall.Note;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The footprint of one library call or one use of a field, from what the table says of it. */
record LibraryFootprints(SketchBytecode bytecode) implements Opcodes {
  static final String APPLET = "processing/core/PApplet";
  static final Part CANVAS = new Part(Footprint.SKETCH, "canvas", Footprint.SKETCH);
  static final Part FRAME_COUNT = new Part(Footprint.FIELDS, "frameCount", Footprint.FIELDS);

  /** A stage draws on its sketch's canvas, so the two count as one object. */
  private boolean isSketch(String type) {
    return type.equals("fieldbook/stage/Stage") || bytecode.isA(type, APPLET);
  }

  private Part part(String type, String name, ValueOrigin object) {
    return isSketch(type)
        ? new Part(Footprint.SKETCH, name, Footprint.SKETCH)
        : new Part(
            type, name, object.kind() == ValueOrigin.Kind.FIELD ? object.source().toString() : "");
  }

  /** {@code values} are the call's arguments, with its object first. */
  Footprint of(MethodInsnNode call, KnownCall known, List<ValueOrigin> values) {
    Footprint footprint = new Footprint();
    boolean isStatic = call.getOpcode() == INVOKESTATIC;
    ValueOrigin self = isStatic ? ValueOrigin.OTHER : values.get(0);
    SideEffectKind touch = known.touch();
    boolean changesOnlyItself =
        touch == SideEffectKind.SETS
            || touch == SideEffectKind.ADDS
            || touch == SideEffectKind.CHANGES
            || touch == SideEffectKind.REFILLS;
    if (!(changesOnlyItself && self.isNew())) {
      footprint.touches.add(touch);
      changeParts(footprint, call, known, self);
    }
    if (!known.has(Note.APART)) {
      if (!isStatic) {
        readOwnParts(footprint, call.owner, known, self);
      }
      Type[] types = Type.getArgumentTypes(call.desc);
      for (int i = 0; i < types.length; i++) {
        readArgument(footprint, types[i], values.get(isStatic ? i : i + 1));
      }
    }
    footprint.returns(
        known.has(Note.NEW)
            ? ValueOrigin.NEW
            : known.has(Note.ITSELF)
                ? self
                : touch == SideEffectKind.REFILLS ? ValueOrigin.REFILLED : ValueOrigin.OTHER);
    return footprint;
  }

  private void changeParts(
      Footprint footprint, MethodInsnNode call, KnownCall known, ValueOrigin self) {
    Part part = part(call.owner, known.part(), self);
    if (known.touch() == SideEffectKind.DRAWS) {
      footprint.maySet.add(CANVAS);
    } else if (known.touch() == SideEffectKind.ADDS) {
      footprint.maySet.add(part);
    } else if (!known.part().isEmpty()) {
      // Setting a part of an object that no field names may change any object of its type.
      footprint.set(part);
      if (part.holder().isEmpty()) {
        footprint.touches.add(SideEffectKind.CHANGES);
      }
    }
    if (known.touch() == SideEffectKind.REFILLS) {
      footprint.maySet.add(refilled(Type.getReturnType(call.desc).getInternalName()));
    }
  }

  /** Stands for all results of a type that are refilled. Whoever keeps one sees later frames'. */
  private static Part refilled(String type) {
    return new Part("a refilled " + type, "", "");
  }

  static boolean isRefilled(Part part) {
    return part.type().startsWith("a refilled ");
  }

  private void readOwnParts(Footprint footprint, String owner, KnownCall known, ValueOrigin self) {
    SideEffectKind touch = known.touch();
    boolean readsCanvas = touch == SideEffectKind.DRAWS || touch == SideEffectKind.ALTERS;
    if (self.isCurrent() || touch == SideEffectKind.SETS || (isSketch(owner) && !readsCanvas)) {
      return;
    } else if (touch == SideEffectKind.ADDS) {
      footprint.need(part(owner, known.part(), self));
    } else {
      footprint.needs.add(new Need(part(owner, "", self), Set.of(known.part())));
    }
  }

  /** A library that is given a mere Object can only keep it, compare it or print it. */
  private void readArgument(Footprint footprint, Type type, ValueOrigin argument) {
    if (type.getSort() == Type.OBJECT
        && !argument.isCurrent()
        && !type.getInternalName().equals("java/lang/Object")
        && !isSketch(type.getInternalName())) {
      footprint.need(part(type.getInternalName(), "", argument));
    }
  }

  /** The name of a field that there is only one of: a static one, or one of the sketch's class. */
  String singleField(FieldInsnNode field) {
    String owner = bytecode.fieldOwner(field.owner, field.name);
    boolean isStatic = field.getOpcode() == GETSTATIC || field.getOpcode() == PUTSTATIC;
    return bytecode.owns(owner) && (isStatic || bytecode.isA(owner, APPLET))
        ? owner + "." + field.name
        : "";
  }

  /** {@code object} is the one whose field it is. */
  Footprint of(FieldInsnNode field, ValueOrigin object) {
    Footprint footprint = new Footprint();
    boolean written = field.getOpcode() == PUTFIELD || field.getOpcode() == PUTSTATIC;
    String owner = bytecode.fieldOwner(field.owner, field.name);
    String single = singleField(field);
    KnownCall known =
        bytecode.owns(owner)
            ? new KnownCall(
                written ? SideEffectKind.SETS : SideEffectKind.READS, field.name, Set.of())
            : bytecode
                .libraryClass(owner)
                .filter(type -> field.getOpcode() != GETSTATIC || !SketchBytecode.isForeign(owner))
                .map(type -> KnownCalls.HARMLESS.field(type, field.name, written))
                .orElse(KnownCall.UNKNOWN);
    Part part =
        single.isEmpty()
            ? part(owner, known.part(), object)
            : new Part(Footprint.FIELDS, single, Footprint.FIELDS);
    if (object.isNew() && single.isEmpty()) {
      return footprint;
    }
    footprint.touches.add(known.touch());
    if (known.touch() == SideEffectKind.SETS) {
      footprint.set(part);
      if (part.holder().isEmpty()) {
        footprint.touches.add(SideEffectKind.CHANGES);
      }
    } else if (isSketch(owner) && single.isEmpty()) {
      // Of PApplet's own fields, only the count of frames changes in a render.
      footprint.need(new Part(Footprint.FIELDS, field.name, Footprint.FIELDS));
    } else if (!object.isCurrent()) {
      footprint.need(part);
    }
    return footprint;
  }
}
