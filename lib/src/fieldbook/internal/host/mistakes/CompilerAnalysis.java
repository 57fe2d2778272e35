package fieldbook.internal.host.mistakes;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** What the compiler has worked out about a sketch that has a mistake. */
public final class CompilerAnalysis {
  private final JavacTask task;
  private final Trees trees;

  /** Every piece of the code, each before its own parts. */
  private final List<TreePath> paths = new ArrayList<>();

  public CompilerAnalysis(JavacTask task) throws IOException {
    this.task = task;
    trees = Trees.instance(task);
    Iterable<? extends CompilationUnitTree> units = task.parse();
    task.analyze();
    for (CompilationUnitTree unit : units) {
      new TreePathScanner<@Nullable Void, @Nullable Void>() {
        @Override
        public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
          if (tree != null) {
            paths.add(new TreePath(getCurrentPath(), tree));
          }
          return super.scan(tree, null);
        }
      }.scan(new TreePath(unit), null);
    }
  }

  /** The piece of code that an error points at. */
  Optional<TreePath> at(Diagnostic<? extends JavaFileObject> error) {
    return paths.stream()
        .filter(
            path ->
                path.getCompilationUnit().getSourceFile().toUri().equals(error.getSource().toUri()))
        .filter(
            path ->
                trees
                        .getSourcePositions()
                        .getStartPosition(path.getCompilationUnit(), path.getLeaf())
                    == error.getStartPosition())
        .filter(
            path ->
                trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf())
                    == error.getEndPosition())
        .findFirst();
  }

  <T extends Tree> Stream<T> all(Class<T> kind) {
    return paths.stream().map(TreePath::getLeaf).filter(kind::isInstance).map(kind::cast);
  }

  @Nullable TypeMirror typeOf(TreePath parent, Tree part) {
    return trees.getTypeMirror(new TreePath(parent, part));
  }

  /** A type as a sketch would write it. */
  static String name(@Nullable TypeMirror type) {
    return String.valueOf(type).replaceAll("@\\S+ |\\b([a-z]\\w*\\.)+(?=[A-Z])", "");
  }

  /** The fields and methods that can follow a dot. */
  List<Element> membersOf(@Nullable TypeMirror type) {
    return type instanceof DeclaredType declared
            && declared.asElement() instanceof TypeElement element
        ? task.getElements().getAllMembers(element).stream()
            .filter(
                member ->
                    trees.getTree(member) != null
                        || !Collections.disjoint(
                            member.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.PROTECTED)))
            .<Element>map(member -> member)
            .toList()
        : List.of();
  }

  /** The fields and methods that need no dot at some place: those of the classes round it. */
  List<Element> membersAround(TreePath place) {
    List<Element> members = new ArrayList<>();
    for (TreePath path = place; path != null; path = path.getParentPath()) {
      if (path.getLeaf() instanceof ClassTree
          && trees.getElement(path) instanceof TypeElement type) {
        members.addAll(membersOf(type.asType()));
      }
    }
    return members;
  }
}
