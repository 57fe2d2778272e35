package fieldbook.internal.host.carry;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.load.FactoryMethods;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells what each class and each lambda of an old build is called in a new one. A class may have
 * been renamed, and javac numbers anonymous classes and lambdas anew whenever one is added.
 */
final class ClassMatch {
  private static final Pattern NUMBERED = Pattern.compile(".*\\$\\d.*");
  private static final Pattern NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.]+");

  /** A lambda: the method that makes it, what kind it is, and its code. */
  private record Lambda(String factory, String method, String type, List<Object> code) {}

  final ClassFiles fresh;
  private final ClassFiles old;
  private final Map<String, String> names = new HashMap<>();

  ClassMatch(Build oldBuild, Build freshBuild) {
    old = new ClassFiles(oldBuild);
    fresh = oldBuild.equals(freshBuild) ? old : new ClassFiles(freshBuild);
    for (String name : old.classes.keySet()) {
      if (fresh.classes.containsKey(name) && (old == fresh || !isNumbered(name))) {
        names.put(name, name);
      }
    }
    if (oldBuild.sketch().equals(freshBuild.sketch())) {
      matchRenamed((was, is) -> members(was).equals(members(is)));
      matchRenamed(ClassMatch::isAlike);
    }
    // Each round matches the classes that lie in those of the round before.
    for (int known = -1; known < names.size(); ) {
      known = names.size();
      matchNumbered();
    }
  }

  /** Empty if the class is gone. One that is not the sketch's keeps its name. */
  Optional<String> newName(String name) {
    return old.classes.containsKey(name) ? Optional.ofNullable(names.get(name)) : Optional.of(name);
  }

  /** A type, with its arguments, as the new code would write it. */
  String newType(String type) {
    return NAME.matcher(type)
        .replaceAll(name -> Matcher.quoteReplacement(newName(name.group()).orElse("?gone")));
  }

  boolean hasRenames() {
    return names.entrySet().stream().anyMatch(name -> !name.getKey().equals(name.getValue()));
  }

  /**
   * The new name of the method that {@link FactoryMethods} adds to a class for one of its lambdas.
   */
  Optional<String> newFactory(String owner, String factory) {
    ClassNode was = old.classes.get(owner);
    ClassNode is = fresh.classes.get(names.getOrDefault(owner, ""));
    if (was == null || is == null || old == fresh) {
      return Optional.of(factory).filter(any -> was != null && is != null);
    }
    List<Lambda> before = lambdas(was, this::newType);
    List<Lambda> after = lambdas(is, name -> name);
    Lambda wanted =
        before.stream().filter(one -> one.factory().equals(factory)).findFirst().orElseThrow();
    BiPredicate<Lambda, Lambda> siblings =
        (a, b) -> a.method().equals(b.method()) && a.type().equals(b.type());
    BiPredicate<Lambda, Lambda> moved =
        (a, b) -> a.code().equals(b.code()) && a.type().equals(b.type());
    return Stream.of(siblings, moved)
        .flatMap(
            kin -> {
              List<Lambda> olds = before.stream().filter(one -> kin.test(wanted, one)).toList();
              List<Lambda> news = after.stream().filter(one -> kin.test(wanted, one)).toList();
              int place = align(olds, news, Lambda::code)[olds.indexOf(wanted)];
              return place == ListAlignment.GONE ? Stream.empty() : Stream.of(news.get(place));
            })
        .map(Lambda::factory)
        .findFirst();
  }

  private static List<Lambda> lambdas(ClassNode type, UnaryOperator<String> rename) {
    List<Lambda> all = new ArrayList<>();
    for (MethodNode method : type.methods) {
      List<InvokeDynamicInsnNode> sites = FactoryMethods.lambdasIn(method);
      for (int n = 0; n < sites.size(); n++) {
        all.add(
            new Lambda(
                FactoryMethods.lambdaName(method, n),
                method.name.replaceFirst("\\$\\d+$", ""),
                rename.apply(Type.getReturnType(sites.get(n).desc).getClassName()),
                ClassFiles.fingerprint(type, sites.get(n))));
      }
    }
    return all;
  }

  private static <T> int[] align(List<T> olds, List<T> news, Function<T, Object> code) {
    return ListAlignment.unchangedOrEdited(
        olds.stream().map(code).toList(), news.stream().map(code).toList());
  }

  private static boolean isNumbered(String name) {
    return NUMBERED.matcher(name).matches();
  }

  private static String nameOf(ClassNode type) {
    return type.name.replace('/', '.');
  }

  private List<ClassNode> went(boolean numbered) {
    return unmatched(old, names.keySet(), numbered);
  }

  private List<ClassNode> came(boolean numbered) {
    return unmatched(fresh, new HashSet<>(names.values()), numbered);
  }

  /** In the order of their numbers. */
  private static List<ClassNode> unmatched(ClassFiles files, Set<String> done, boolean numbered) {
    return files.classes.values().stream()
        .filter(type -> !done.contains(nameOf(type)) && isNumbered(type.name) == numbered)
        .sorted(Comparator.comparing(type -> type.name.length()))
        .toList();
  }

  /** Takes a class for renamed where just one went and one like it came. */
  private void matchRenamed(BiPredicate<ClassNode, ClassNode> like) {
    List<ClassNode> went = went(false);
    List<ClassNode> came = came(false);
    for (ClassNode was : went) {
      List<ClassNode> heirs = came.stream().filter(is -> like.test(was, is)).toList();
      if (heirs.size() == 1
          && went.stream().filter(one -> like.test(one, heirs.get(0))).count() == 1) {
        names.put(nameOf(was), nameOf(heirs.get(0)));
      }
    }
  }

  private static Set<String> members(ClassNode type) {
    return Stream.concat(
            type.fields.stream().map(field -> field.name),
            type.methods.stream().map(method -> method.name + "()"))
        .filter(name -> !name.contains("$") && !name.startsWith("<"))
        .collect(Collectors.toSet());
  }

  /** Whether at least half of the smaller one's fields and methods are in the other too. */
  private static boolean isAlike(ClassNode was, ClassNode is) {
    Set<String> before = members(was);
    Set<String> after = members(is);
    return was.access == is.access
        && !Collections.disjoint(before, after)
        && 2 * before.stream().filter(after::contains).count()
            >= Math.min(before.size(), after.size());
  }

  /** Anonymous and local classes are told apart by where they are, and then by their code. */
  private void matchNumbered() {
    Map<String, List<ClassNode>> came =
        came(true).stream().collect(Collectors.groupingBy(type -> family(type, name -> name)));
    went(true).stream()
        .collect(Collectors.groupingBy(type -> family(type, this::newType)))
        .forEach(
            (family, olds) -> {
              List<ClassNode> news = came.getOrDefault(family, List.of());
              int[] places = align(olds, news, ClassFiles::fingerprint);
              for (int i = 0; i < places.length; i++) {
                if (places[i] != ListAlignment.GONE) {
                  names.put(nameOf(olds.get(i)), nameOf(news.get(places[i])));
                }
              }
            });
  }

  /** The class and method that a numbered class is in, its own name if any, and its supertypes. */
  private static String family(ClassNode type, UnaryOperator<String> rename) {
    String name = nameOf(type);
    int dollar = name.lastIndexOf('$');
    return String.join(
        " ",
        rename.apply(name.substring(0, dollar)),
        Objects.toString(type.outerMethod).replaceFirst("\\$\\d+$", ""),
        name.substring(dollar).replaceFirst("\\$\\d*", ""),
        rename.apply((type.superName + type.interfaces).replace('/', '.')));
  }
}
