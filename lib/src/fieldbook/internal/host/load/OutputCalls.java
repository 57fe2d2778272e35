package fieldbook.internal.host.load;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Has a sketch ask {@link OutputFiles} whenever it opens a file that it will go on writing to. */
public final class OutputCalls {
  /** Those of the run that is going on. */
  private static volatile OutputFiles files = new OutputFiles();

  private OutputCalls() {}

  static void nextLoad(OutputFiles ofItsRun) {
    files = ofItsRun;
    ofItsRun.nextLoad();
  }

  /** Puts this class's methods in place of the calls. */
  static final class Redirecting extends MethodVisitor {
    private static final String CALLS = Type.getInternalName(OutputCalls.class);
    private static final Set<String> NAMING = Set.of("(Ljava/lang/String;)V", "(Ljava/io/File;)V");

    Redirecting(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean onInterface) {
      boolean opens = name.equals("<init>") && NAMING.contains(type);
      if (opens && owner.matches("java/io/File(Writer|OutputStream)")) {
        super.visitInsn(Opcodes.DUP);
        call("continues", "(Ljava/lang/Object;)Z");
        super.visitMethodInsn(opcode, owner, name, type.replace(")", "Z)"), false);
      } else if (opens && owner.matches("java/io/Print(Writer|Stream)")) {
        call("stream", "(Ljava/lang/Object;)Ljava/io/OutputStream;");
        super.visitMethodInsn(opcode, owner, name, "(Ljava/io/OutputStream;)V", false);
      } else if (owner.equals("java/nio/file/Files")
          && name.matches("newBufferedWriter|newOutputStream")) {
        call(name, type);
      } else if (opcode == Opcodes.INVOKESTATIC
          && (name + type)
              .matches(
                  "createWriter\\(Ljava/io/File;\\)Ljava/io/PrintWriter;"
                      + "|createOutput\\(Ljava/io/File;\\)Ljava/io/OutputStream;")) {
        call(name, type);
      } else {
        super.visitMethodInsn(opcode, owner, name, type, onInterface);
      }
    }

    private void call(String name, String type) {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, CALLS, name, type, false);
    }
  }

  /** The file is a File or its name. */
  public static boolean continues(Object file) {
    return files.continues(new File(file.toString()));
  }

  public static OutputStream stream(Object file) throws FileNotFoundException {
    return new FileOutputStream(file.toString(), continues(file));
  }

  public static PrintWriter createWriter(File file) {
    return new SketchWriter(file, continues(file));
  }

  public static OutputStream createOutput(File file) {
    return OutputFiles.open(file, continues(file));
  }

  public static BufferedWriter newBufferedWriter(Path file, OpenOption... options)
      throws IOException {
    return newBufferedWriter(file, StandardCharsets.UTF_8, options);
  }

  public static BufferedWriter newBufferedWriter(Path file, Charset charset, OpenOption... options)
      throws IOException {
    return Files.newBufferedWriter(file, charset, options(file, options));
  }

  public static OutputStream newOutputStream(Path file, OpenOption... options) throws IOException {
    return Files.newOutputStream(file, options(file, options));
  }

  /** With no options, a file is replaced. */
  private static OpenOption[] options(Path file, OpenOption[] given) {
    return given.length == 0 && continues(file)
        ? new OpenOption[] {StandardOpenOption.CREATE, StandardOpenOption.APPEND}
        : given;
  }
}
