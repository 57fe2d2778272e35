package fieldbook.internal.host.mistakes;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.output.gl.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Says why the compiler does not know a name, and which one was probably meant. */
final class UnknownNames {
  private static final List<String> COMMON_TYPES =
      List.of(
          "int",
          "float",
          "boolean",
          "char",
          "void",
          "String",
          "PVector",
          "PImage",
          "PFont",
          "PShape",
          "PGraphics",
          "ArrayList",
          "Stage",
          "Param",
          "Balls",
          "Field",
          "Falloff",
          "Mesh",
          "Material",
          "Solid",
          "Swarm",
          "Painter",
          "MarchingCubes");

  private final CompilerAnalysis analysis;
  private final TreePath path;
  private final UserLine line;
  private final boolean isCall;

  UnknownNames(CompilerAnalysis analysis, TreePath path, UserLine line) {
    this.analysis = analysis;
    this.path = path;
    this.line = line;
    isCall =
        path.getParentPath().getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect().equals(path.getLeaf());
  }

  Optional<Problem> explain() {
    if (path.getLeaf() instanceof MemberSelectTree select) {
      return Optional.of(
          afterDot(
              select.getIdentifier().toString(), analysis.typeOf(path, select.getExpression())));
    }
    return path.getLeaf() instanceof IdentifierTree name
        ? Optional.of(alone(name.getName().toString()))
        : Optional.empty();
  }

  private Problem afterDot(String name, @Nullable TypeMirror owner) {
    if (owner != null
        && owner.getKind() == TypeKind.ARRAY
        && name.matches("length|size|[a-z]*ength?t?")) {
      return line.sayAndReplace(
          "The number of items in an array is .length, with no brackets.",
          "Change it to length",
          UserLine.word(name) + "(\\s*\\(\\s*\\))?",
          "length");
    }
    List<Element> members = analysis.membersOf(owner);
    if (name.equals("length")
        && names(members, true).contains("size")
        && !names(members, true).contains(name)) {
      return line.sayAndReplace(
          "The number of items in a list is .size().",
          "Change it to size()",
          UserLine.word(name) + "(\\s*\\(\\s*\\))?",
          "size()");
    }
    return wrongBrackets(name, members)
        .orElseGet(
            () ->
                suggest(
                    CompilerAnalysis.name(owner)
                        + " has no "
                        + (isCall ? "method" : "field")
                        + " called "
                        + name
                        + ".",
                    name,
                    names(members, isCall),
                    "Check its spelling."));
  }

  private Problem alone(String name) {
    if (name.equals("color") && !isCall && !line.isPde()) {
      return line.sayAndReplace(
          "A .java sketch has no type color. Write int, which is what a colour is.",
          "Change it to int",
          UserLine.word(name) + "(?!\\s*\\()",
          "int");
    }
    Optional<Class<?>> type = isCall ? Optional.empty() : Imports.find(name);
    if (type.isPresent()) {
      String needed = Imports.lineFor(type.get(), "", false);
      String fixed =
          new StringBuilder(line.text()).insert(Imports.place(line.text()), needed).toString();
      return line.say(name + " has not been imported. Add this at the top: " + needed.strip())
          .withFix("Add the import", fixed);
    }
    List<Element> members = analysis.membersAround(path);
    Set<String> known = names(members, isCall);
    if (isCall) {
      return wrongBrackets(name, members)
          .orElseGet(
              () ->
                  suggest(
                      "There is no method called " + name + ".",
                      name,
                      known,
                      "Check its spelling."));
    }
    Tree parent = path.getParentPath().getLeaf();
    if (parent instanceof VariableTree variable && path.getLeaf().equals(variable.getType())) {
      Set<String> types = new TreeSet<>(COMMON_TYPES);
      analysis.all(ClassTree.class).forEach(own -> types.add(own.getSimpleName().toString()));
      return suggest(
          "There is no type called " + name + ".",
          name,
          types,
          "Check its spelling, and the imports.");
    }
    Set<String> declared =
        analysis
            .all(VariableTree.class)
            .map(variable -> variable.getName().toString())
            .collect(Collectors.toSet());
    if (declared.contains(name)) {
      return line.say(
          name
              + " cannot be used here, because it is declared in another { } block or further down. To use it everywhere, declare it at the top of the sketch.");
    }
    known.addAll(declared);
    return wrongBrackets(name, members)
        .orElseGet(
            () ->
                suggest(
                    "There is no variable called " + name + ".",
                    name,
                    known,
                    "Declare it first, as in float " + name + " = 0;"));
  }

  private static Set<String> names(List<Element> members, boolean methods) {
    return members.stream()
        .filter(member -> (member.getKind() == ElementKind.METHOD) == methods)
        .map(member -> member.getSimpleName().toString())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private Optional<Problem> wrongBrackets(String name, List<Element> members) {
    if (!names(members, !isCall).contains(name)) {
      return Optional.empty();
    }
    return Optional.of(
        line.say(
            isCall
                ? name + " is a variable and not a method, so it takes no ( )."
                : name + " is a method, so it needs ( ) after its name."));
  }

  /** Two letters that have changed places count as one mistake. */
  private static int distance(String typed, String known) {
    int edits = Words.distance(typed, known);
    boolean sameLetters =
        Arrays.equals(typed.chars().sorted().toArray(), known.chars().sorted().toArray());
    return edits == 2 && sameLetters ? 1 : edits;
  }

  /** A name is near enough if one letter in three is wrong, and no more than two. */
  private Problem suggest(String fact, String name, Set<String> known, String otherwise) {
    int allowed = Math.min(2, name.length() / 3);
    NavigableMap<Integer, List<String>> byDistance =
        known.stream()
            .collect(
                Collectors.groupingBy(
                    one -> distance(name, one), TreeMap::new, Collectors.toList()));
    if (byDistance.isEmpty() || byDistance.firstKey() > allowed) {
      return line.say(fact + " " + otherwise);
    }
    List<String> nearest = byDistance.firstEntry().getValue().stream().limit(3).toList();
    String question =
        fact
            + " Did you mean "
            + String.join(" or ", nearest)
            + "?"
            + (byDistance.firstKey() == 0 ? " Capital letters matter." : "");
    return nearest.size() == 1
        ? line.sayAndRename(question, name, nearest.get(0))
        : line.say(question);
  }
}
