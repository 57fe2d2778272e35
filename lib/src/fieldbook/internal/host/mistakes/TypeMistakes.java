package fieldbook.internal.host.mistakes;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import fieldbook.internal.output.gl.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Mistakes that take a look at the code's names and types to explain. */
public final class TypeMistakes {
  private static final int MOST_FORMS = 6;
  private static final String DECIMAL = "(?<![\\w.])(\\d+\\.\\d*|\\.\\d+)(?![\\w.])";

  private final CompilerAnalysis analysis;
  private final TreePath path;
  private final UserLine line;

  private TypeMistakes(CompilerAnalysis analysis, TreePath path, UserLine line) {
    this.analysis = analysis;
    this.path = path;
    this.line = line;
  }

  /** Whether an analysis is worth making for this error. */
  public static boolean covers(Diagnostic<?> error) {
    return error
        .getCode()
        .matches(
            "compiler\\.err\\.(cant\\.resolve.*|doesnt\\.exist|cant\\.apply\\.symbols?|prob\\.found\\.req)");
  }

  public static Optional<Problem> explain(
      CompilerAnalysis analysis, Diagnostic<? extends JavaFileObject> error, UserLine line) {
    return analysis
        .at(error)
        .flatMap(
            path -> {
              TypeMistakes mistakes = new TypeMistakes(analysis, path, line);
              if (error.getCode().endsWith("doesnt.exist")) {
                // In a.b.c, the compiler takes an unknown a.b for a package.
                TreePath first = path;
                while (first.getLeaf() instanceof MemberSelectTree select) {
                  first = new TreePath(first, select.getExpression());
                }
                boolean isPackage =
                    line.code().strip().startsWith("import ")
                        || first.getLeaf().toString().matches("javax?|fieldbook|processing");
                return isPackage
                    ? Optional.empty()
                    : new UnknownNames(analysis, first, line).explain();
              } else if (error.getCode().contains("cant.resolve")) {
                return new UnknownNames(analysis, path, line).explain();
              }
              return Optional.of(
                  error.getCode().contains("cant.apply")
                      ? mistakes.wrongCall(path)
                      : mistakes.wrongValue());
            });
  }

  private String typeOf(TreePath parent, Tree part) {
    return CompilerAnalysis.name(analysis.typeOf(parent, part));
  }

  /**
   * The compiler no longer has the type of a value that it has refused, so this goes by its parts.
   */
  private Problem wrongValue() {
    Tree value = path.getLeaf();
    TreePath above = path.getParentPath();
    if (value instanceof AssignmentTree && above.getLeaf() instanceof ParenthesizedTree) {
      return line.sayAndReplace(
          "One = sets a variable. To ask whether two things are equal, write ==.",
          "Change it to ==",
          "(?<![=!<>+*/-])=(?!=)",
          "==");
    }
    String wanted =
        above.getLeaf() instanceof VariableTree variable
            ? typeOf(above, variable.getType())
            : above.getLeaf() instanceof AssignmentTree assignment
                ? typeOf(above, assignment.getVariable())
                : "";
    if (wanted.equals("int") && !value.toString().startsWith("\"")) {
      return parameter(List.of(value))
          .orElseGet(
              () ->
                  line.say(
                      "An int holds only whole numbers, and this value is not one. Round it with round(...), or make the variable a float."));
    }
    return parameter(List.of(value))
        .or(
            () ->
                wanted.isEmpty() || wanted.equals("float")
                    ? decimal(value.toString())
                    : Optional.empty())
        .orElseGet(
            () ->
                above.getLeaf() instanceof MethodInvocationTree
                        || above.getLeaf() instanceof NewClassTree
                    ? wrongCall(above)
                    : line.say(
                        "This value is of the wrong kind"
                            + (wanted.isEmpty()
                                ? " for this place."
                                : ". The variable can hold only a " + wanted + ".")));
  }

  /** A parameter where its value was meant. */
  private Optional<Problem> parameter(List<? extends Tree> values) {
    return analysis
        .all(VariableTree.class)
        .filter(
            variable ->
                String.valueOf(variable.getType()).matches("Param|Switch|ColorParam|Choice<.*"))
        .map(variable -> variable.getName().toString())
        .filter(
            name ->
                values.stream()
                    .anyMatch(
                        value ->
                            value instanceof IdentifierTree one
                                && one.getName().contentEquals(name)))
        .findFirst()
        .map(
            name ->
                line.sayAndReplace(
                    name + " is a parameter. For its value, write " + name + ".get().",
                    "Add .get()",
                    UserLine.word(name) + "(?!\\s*\\.)",
                    name + ".get()"));
  }

  private Optional<Problem> decimal(String value) {
    List<MatchResult> numbers =
        new ArrayList<>(Pattern.compile(DECIMAL).matcher(line.code()).results().toList());
    if (line.isPde() || numbers.isEmpty() || !Pattern.compile(DECIMAL).matcher(value).find()) {
      return value.contains("Math.")
          ? Optional.of(
              line.say(
                  "The methods of Math give a double, and a float is needed here. Use Processing's own, such as sin() and sqrt(), or write (float) in front."))
          : Optional.empty();
    }
    String first = numbers.get(0).group();
    StringBuilder fixed =
        new StringBuilder(line.text().lines().skip(line.line() - 1L).findFirst().orElseThrow());
    int length = fixed.length();
    Collections.reverse(numbers);
    numbers.forEach(number -> fixed.insert(number.end(), 'f'));
    return Optional.of(
        line.sayAndEdit(
            "In a .java sketch, "
                + first
                + " is a double, and a float is needed here. Write "
                + first
                + "f.",
            "Add the f",
            0,
            length,
            fixed.toString()));
  }

  /** {@code place} is a call, a new, or the name in a call. */
  private Problem wrongCall(TreePath place) {
    boolean whole =
        place.getLeaf() instanceof NewClassTree || place.getLeaf() instanceof MethodInvocationTree;
    TreePath call = whole ? place : place.getParentPath();
    List<? extends ExpressionTree> arguments = List.of();
    List<? extends Element> members = List.of();
    String name = "";
    if (call.getLeaf() instanceof NewClassTree made) {
      arguments = made.getArguments();
      name = "new " + made.getIdentifier();
      if (analysis.typeOf(call, made.getIdentifier()) instanceof DeclaredType type) {
        members =
            type.asElement().getEnclosedElements().stream()
                .filter(one -> one.getKind() == ElementKind.CONSTRUCTOR)
                .toList();
      }
    } else if (call.getLeaf() instanceof MethodInvocationTree invocation) {
      arguments = invocation.getArguments();
      String called = invocation.getMethodSelect().toString().replaceFirst("(?s).*\\.", "");
      name = called;
      members =
          (invocation.getMethodSelect() instanceof MemberSelectTree select
                  ? analysis.membersOf(
                      analysis.typeOf(new TreePath(call, select), select.getExpression()))
                  : analysis.membersAround(call))
              .stream().filter(one -> one.getSimpleName().contentEquals(called)).toList();
    }
    List<ExecutableElement> forms =
        members.stream()
            .filter(ExecutableElement.class::isInstance)
            .map(ExecutableElement.class::cast)
            .toList();
    return withForms(name, forms, arguments);
  }

  private Problem withForms(
      String name, List<ExecutableElement> forms, List<? extends ExpressionTree> arguments) {
    boolean countFits =
        forms.stream()
            .anyMatch(form -> form.isVarArgs() || form.getParameters().size() == arguments.size());
    String fact =
        countFits
            ? "One of the arguments of "
                + name
                + "() is of the wrong kind, or they are in the wrong order."
            : name
                + "() cannot take "
                + arguments.size()
                + (arguments.size() == 1 ? " argument." : " arguments.");
    String listed =
        forms.stream()
            .sorted(
                Comparator.comparingInt(
                    form -> Math.abs(form.getParameters().size() - arguments.size())))
            .map(form -> "\n    " + name + arguments(form))
            .distinct()
            .limit(MOST_FORMS)
            .collect(Collectors.joining());
    Optional<Problem> simpler =
        countFits ? parameter(arguments).or(() -> decimal(arguments.toString())) : Optional.empty();
    return simpler.orElseGet(
        () -> line.say(fact + (listed.isEmpty() ? "" : " You can write:" + listed)));
  }

  /** A library that was compiled without its arguments' names has arg0, arg1 and so on. */
  private static String arguments(ExecutableElement form) {
    return form.getParameters().stream()
        .map(
            one ->
                CompilerAnalysis.name(one.asType())
                    + (" " + one.getSimpleName()).replaceFirst(" arg\\d+$", ""))
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
