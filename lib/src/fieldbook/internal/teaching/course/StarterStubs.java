package fieldbook.internal.teaching.course;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Works out what must stand in an answer's place for the rest to compile: the names that it
 * declares or gives their first value, and its return. Each gets a zero of its type.
 */
final class StarterStubs {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final int linesBefore;
  private final List<TreePath> all = new ArrayList<>();

  /** The source's first line is the one after {@code linesBefore} of this Java. */
  StarterStubs(String java, int linesBefore) {
    this.linesBefore = linesBefore;
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("string:///Sketch.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return java;
          }
        };
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, new DiagnosticCollector<>(), null, null, List.of(file));
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    positions = com.sun.source.util.Trees.instance(task).getSourcePositions();
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null) {
          all.add(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
      }
    }.scan(new TreePath(unit), null);
  }

  private long line(long position) {
    return position < 0 ? -1 : unit.getLineMap().getLineNumber(position) - linesBefore;
  }

  private boolean isIn(AnswerLines.Gap gap, Tree tree) {
    return gap.holds(line(positions.getStartPosition(unit, tree)))
        && gap.holds(line(positions.getEndPosition(unit, tree)));
  }

  /** The syntax does not say what a lambda returns, so {@code lambdaResult} is a guess at it. */
  List<String> of(AnswerLines.Gap gap, String lambdaResult) {
    List<TreePath> inside = all.stream().filter(path -> isIn(gap, path.getLeaf())).toList();
    List<TreePath> tops =
        inside.stream().filter(path -> !isIn(gap, path.getParentPath().getLeaf())).toList();
    if (tops.isEmpty()) {
      return List.of();
    }
    TreePath place = tops.get(0).getParentPath();
    List<String> lines = new ArrayList<>();
    for (TreePath top : tops) {
      if (!(top.getLeaf() instanceof VariableTree variable)
          || place.getLeaf() instanceof ClassTree
          || within(place).anyMatch(tree -> names(tree, variable) && !isIn(gap, tree))) {
        lines.addAll(declaration(top.getLeaf()));
      }
    }
    lines.addAll(firstValues(gap, inside, place));
    Optional<TreePath> body = body(place);
    boolean returns =
        inside.stream()
            .anyMatch(
                path ->
                    path.getLeaf() instanceof ReturnTree exit
                        && exit.getExpression() != null
                        && body(path).equals(body));
    if (returns && isLast(tops.get(tops.size() - 1))) {
      lines.add(
          "return "
              + (body.orElseThrow().getLeaf() instanceof MethodTree method
                  ? zero(method.getReturnType())
                  : lambdaResult)
              + ";");
    }
    return lines;
  }

  private static Stream<TreePath> outward(TreePath path) {
    return Stream.iterate(path, Objects::nonNull, TreePath::getParentPath);
  }

  private Stream<Tree> within(TreePath outer) {
    return all.stream()
        .filter(path -> outward(path).anyMatch(step -> step.getLeaf() == outer.getLeaf()))
        .map(TreePath::getLeaf);
  }

  /** The nearest method or lambda round a place. */
  private Optional<TreePath> body(TreePath path) {
    return outward(path)
        .map(TreePath::getLeaf)
        .filter(tree -> tree instanceof MethodTree || tree instanceof LambdaExpressionTree)
        .findFirst()
        .flatMap(tree -> all.stream().filter(known -> known.getLeaf() == tree).findFirst());
  }

  private static boolean names(Tree tree, VariableTree variable) {
    return tree instanceof IdentifierTree name && name.getName().equals(variable.getName());
  }

  /** Whether nothing follows it in its block, and that is no loop's. */
  private static boolean isLast(TreePath statement) {
    TreePath place = statement.getParentPath();
    return !(place.getLeaf() instanceof BlockTree block)
        || (block.getStatements().indexOf(statement.getLeaf()) == block.getStatements().size() - 1
            && !place.getParentPath().getLeaf().getKind().name().endsWith("LOOP"));
  }

  /** For the locals and final fields that are declared outside the answer, with no value. */
  private List<String> firstValues(AnswerLines.Gap gap, List<TreePath> inside, TreePath place) {
    return all.stream()
        .filter(
            path ->
                outward(place).anyMatch(round -> round.getLeaf() == path.getParentPath().getLeaf()))
        .flatMap(
            path ->
                path.getLeaf() instanceof VariableTree variable
                        && variable.getInitializer() == null
                        && !isIn(gap, variable)
                        && (path.getParentPath().getLeaf() instanceof BlockTree
                            || variable.getModifiers().toString().contains("final"))
                    ? Stream.of(variable)
                    : Stream.empty())
        .flatMap(
            variable ->
                inside.stream()
                    .flatMap(
                        path ->
                            path.getLeaf() instanceof AssignmentTree assignment
                                ? Stream.of(assignment.getVariable().toString())
                                : Stream.empty())
                    .filter(
                        target ->
                            variable.getName().contentEquals(target.replaceFirst("^this\\.", "")))
                    .limit(1)
                    .map(target -> target + " = " + zero(variable.getType()) + ";"))
        .toList();
  }

  private static List<String> declaration(Tree tree) {
    if (tree instanceof VariableTree variable) {
      return List.of(
          variable.getModifiers().toString().replace("\n", " ")
              + variable.getType()
              + " "
              + variable.getName()
              + " = "
              + zero(variable.getType())
              + ";");
    }
    List<String> lines = new ArrayList<>();
    if (tree instanceof ClassTree type) {
      lines.add(head(type));
      type.getMembers()
          .forEach(
              member ->
                  declaration(member)
                      .forEach(
                          line -> lines.add("  " + line.replace("<init>", type.getSimpleName()))));
    } else if (tree instanceof MethodTree method) {
      lines.add(head(method));
      if (method.getReturnType() != null && !method.getReturnType().toString().equals("void")) {
        lines.add("  return " + zero(method.getReturnType()) + ";");
      }
    } else {
      return lines;
    }
    lines.add("}");
    return lines;
  }

  private static String head(Tree tree) {
    return tree.toString().replaceFirst("(?s)\\{.*", "{").replaceAll("\\s+", " ").strip();
  }

  private static String zero(@Nullable Tree type) {
    String name = String.valueOf(type);
    return switch (name) {
      case "boolean" -> "false";
      case "byte", "short", "char", "int", "long", "float", "double" -> "0";
      case "String" -> "\"\"";
      case "PVector" -> "new PVector()";
      default ->
          name.matches("\\w+(\\[])+")
              ? "new " + name.replaceFirst("\\[]", "[0]")
              : name.matches("(Array)?List<.*") ? "new java.util.ArrayList<>()" : "null";
    };
  }
}
