package fieldbook.internal.manual;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.manual.ApiType.Kind;
import fieldbook.internal.manual.ApiType.Member;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Reads the users' packages from their source, with the JDK's own parser. */
public final class ApiReader {
  private final List<ApiType> types = new ArrayList<>();
  private final Map<String, String> packages = new TreeMap<>();
  private final DocTrees docs;

  /** {@code root} is the folder that holds the package fieldbook. */
  public ApiReader(Path root) throws IOException {
    List<Path> sources =
        FileTrees.files(root.resolve("fieldbook")).stream()
            .filter(file -> AtomicFile.extension(file).equals("java"))
            .filter(file -> !root.relativize(file).getName(1).toString().matches("internal|cli"))
            .toList();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      docs = DocTrees.instance(task);
      task.parse().forEach(this::read);
    }
  }

  public List<ApiType> types() {
    return types;
  }

  /** What each package is for, by its name. */
  public Map<String, String> packages() {
    return packages;
  }

  private void read(CompilationUnitTree unit) {
    TreePath path = new TreePath(unit);
    if (unit.getTypeDecls().isEmpty()) {
      packages.put(String.valueOf(unit.getPackageName()), doc(path, unit.getPackage()).text());
    }
    for (Tree tree : unit.getTypeDecls()) {
      if (tree instanceof ClassTree type && has(type.getModifiers(), Modifier.PUBLIC)) {
        read(type, path, "");
      }
    }
  }

  private void read(ClassTree type, TreePath parent, String prefix) {
    TreePath path = new TreePath(parent, type);
    String name = prefix + type.getSimpleName();
    ApiType.Doc doc = doc(parent, type);
    List<Member> members = new ArrayList<>();
    String packageName = String.valueOf(path.getCompilationUnit().getPackageName());
    types.add(new ApiType(packageName, name, doc, members));
    if (type.getKind() == Tree.Kind.RECORD) {
      members.add(recordConstructor(type, doc));
    }
    for (Tree tree : type.getMembers()) {
      if (tree instanceof ClassTree nested && isPublic(nested.getModifiers(), type)) {
        read(nested, path, name + ".");
      } else if (tree instanceof VariableTree field && isPublic(field.getModifiers(), type)) {
        members.add(field(field, type, doc(path, field)));
      } else if (tree instanceof MethodTree method && isPublic(method.getModifiers(), type)) {
        if (method.getReturnType() != null || type.getKind() != Tree.Kind.RECORD) {
          members.add(method(method, type, doc(path, method)));
        }
      }
    }
  }

  private ApiType.Doc doc(TreePath parent, Tree tree) {
    return JavadocText.of(docs.getDocCommentTree(new TreePath(parent, tree)));
  }

  private static boolean has(ModifiersTree modifiers, Modifier wanted) {
    return modifiers.getFlags().contains(wanted);
  }

  private static boolean isPublic(ModifiersTree modifiers, ClassTree owner) {
    return owner.getKind() == Tree.Kind.INTERFACE
        ? !has(modifiers, Modifier.PRIVATE)
        : has(modifiers, Modifier.PUBLIC);
  }

  private static Member field(VariableTree field, ClassTree owner, ApiType.Doc doc) {
    String name = field.getName().toString();
    boolean constant =
        owner.getKind() == Tree.Kind.INTERFACE || has(field.getModifiers(), Modifier.STATIC);
    String signature = field.getType() + " " + (constant ? owner.getSimpleName() + "." : "") + name;
    return new Member(constant ? Kind.CONSTANT : Kind.FIELD, name, signature, List.of(), doc);
  }

  private static Member method(MethodTree method, ClassTree owner, ApiType.Doc doc) {
    if (method.getReturnType() == null) {
      return constructor(owner, method.getParameters(), doc);
    }
    String prefix = has(method.getModifiers(), Modifier.STATIC) ? owner.getSimpleName() + "." : "";
    String name = method.getName().toString();
    String signature = method.getReturnType() + " " + prefix + name + list(method.getParameters());
    return new Member(Kind.METHOD, name, signature, names(method.getParameters()), doc);
  }

  /** The parser shows a record's components as its only instance fields. */
  private static Member recordConstructor(ClassTree type, ApiType.Doc doc) {
    List<VariableTree> components =
        type.getMembers().stream()
            .filter(VariableTree.class::isInstance)
            .map(VariableTree.class::cast)
            .filter(field -> !has(field.getModifiers(), Modifier.STATIC))
            .toList();
    String text =
        "Makes one from these values. To read a value back, call the method of its name, such as `"
            + components.get(0).getName()
            + "()`.";
    return constructor(type, components, new ApiType.Doc(text, doc.arguments()));
  }

  private static Member constructor(
      ClassTree owner, List<? extends VariableTree> arguments, ApiType.Doc doc) {
    String name = owner.getSimpleName().toString();
    return new Member(
        Kind.CONSTRUCTOR, name, "new " + name + list(arguments), names(arguments), doc);
  }

  private static String list(List<? extends VariableTree> arguments) {
    return arguments.stream()
        .map(
            argument -> argument.toString().replaceAll("@\\w+\\s+|/\\*.*\\*/ |private |final ", ""))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private static List<String> names(List<? extends VariableTree> arguments) {
    return arguments.stream().map(argument -> argument.getName().toString()).toList();
  }
}
