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

  private Part part(String type, String name, Origin object) {
    return isSketch(type)
        ? new Part(Footprint.SKETCH, name, Footprint.SKETCH)
        : new Part(
            type, name, object.kind() == Origin.Kind.FIELD ? object.source().toString() : "");
  }

  /** {@code values} are the call's arguments, with its object first. */
  Footprint of(MethodInsnNode call, KnownCall known, List<Origin> values) {
    Footprint footprint = new Footprint();
    boolean isStatic = call.getOpcode() == INVOKESTATIC;
    Origin self = isStatic ? Origin.OTHER : values.get(0);
    Touch touch = known.touch();
    boolean changesOnlyItself =
        touch == Touch.SETS
            || touch == Touch.ADDS
            || touch == Touch.CHANGES
            || touch == Touch.REFILLS;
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
            ? Origin.NEW
            : known.has(Note.ITSELF)
                ? self
                : touch == Touch.REFILLS ? Origin.REFILLED : Origin.OTHER);
    return footprint;
  }

  private void changeParts(Footprint footprint, MethodInsnNode call, KnownCall known, Origin self) {
    Part part = part(call.owner, known.part(), self);
    if (known.touch() == Touch.DRAWS) {
      footprint.maySet.add(CANVAS);
    } else if (known.touch() == Touch.ADDS) {
      footprint.maySet.add(part);
    } else if (!known.part().isEmpty()) {
      // Setting a part of an object that no field names may change any object of its type.
      footprint.set(part);
      if (part.holder().isEmpty()) {
        footprint.touches.add(Touch.CHANGES);
      }
    }
    if (known.touch() == Touch.REFILLS) {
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

  private void readOwnParts(Footprint footprint, String owner, KnownCall known, Origin self) {
    Touch touch = known.touch();
    boolean readsCanvas = touch == Touch.DRAWS || touch == Touch.ALTERS;
    if (self.isCurrent() || touch == Touch.SETS || (isSketch(owner) && !readsCanvas)) {
      return;
    } else if (touch == Touch.ADDS) {
      footprint.need(part(owner, known.part(), self));
    } else {
      footprint.needs.add(new Need(part(owner, "", self), Set.of(known.part())));
    }
  }

  /** A library that is given a mere Object can only keep it, compare it or print it. */
  private void readArgument(Footprint footprint, Type type, Origin argument) {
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
  Footprint of(FieldInsnNode field, Origin object) {
    Footprint footprint = new Footprint();
    boolean written = field.getOpcode() == PUTFIELD || field.getOpcode() == PUTSTATIC;
    String owner = bytecode.fieldOwner(field.owner, field.name);
    String single = singleField(field);
    KnownCall known =
        bytecode.owns(owner)
            ? new KnownCall(written ? Touch.SETS : Touch.READS, field.name, Set.of())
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
    if (known.touch() == Touch.SETS) {
      footprint.set(part);
      if (part.holder().isEmpty()) {
        footprint.touches.add(Touch.CHANGES);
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
