package fieldbook.internal.editor;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.mistakes.Imports;
import fieldbook.internal.manual.ReferenceEntry;
import fieldbook.param.Setting;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import processing.core.PApplet;

/** The names that may come at the caret: Fieldbook's, Processing's, and the sketch's own. */
final class Suggestions {
  /**
   * One name.
   *
   * @param type the class that it names, which may need an import
   */
  record Suggestion(
      String name, String detail, Optional<ReferenceEntry> entry, Optional<Class<?>> type) {}

  /** A name, perhaps with arguments, and a dot, at the end of some code. */
  private static final Pattern LINK = Pattern.compile("(\\w+)\\s*(\\(_?\\))?\\s*\\.\\s*$");

  private static final List<String> PROCESSING_TYPES =
      List.of(
          "ArrayList", "PFont", "PGraphics", "PImage", "PShader", "PShape", "PVector", "String");

  private final Map<String, ReferenceEntry> entries = new HashMap<>();

  Suggestions() {
    ReferenceEntry.all().forEach(entry -> entries.putIfAbsent(entry.name(), entry));
  }

  /**
   * All that can follow some code.
   *
   * @param before the text up to the start of the name that is being typed
   * @param sketch the text of all the sketch's files
   */
  List<Suggestion> after(String before, String sketch) {
    String code = bare(sketch);
    String start = withoutArguments(bare(before.substring(Math.max(0, before.length() - 2000))));
    Map<String, Suggestion> found = new TreeMap<>();
    if (start.stripTrailing().endsWith(".")) {
      Optional<Class<?>> owner = typeBeforeDot(start, code);
      if (owner.isPresent()) {
        addMembers(
            owner.get(), start.matches("(?s)(.*[^\\w.])?[A-Z]\\w*[a-z]\\w*\\s*\\.\\s*"), found);
        return List.copyOf(found.values());
      }
    } else {
      addMembers(PApplet.class, false, found);
      Stream.concat(
              entries.keySet().stream().filter(name -> !name.contains(".")),
              PROCESSING_TYPES.stream())
          .forEach(
              name ->
                  found.put(
                      name,
                      new Suggestion(
                          name, "", Optional.ofNullable(entries.get(name)), Imports.find(name))));
    }
    // A name is the sketch's own where a type comes just before it.
    Pattern.compile(
            "(?:\\b(?!return|new|else|import|case)\\w+|[>\\]])[ \\t]+([\\p{L}_]\\w*)(?=\\s*[=;,():{])")
        .matcher(code)
        .results()
        .forEach(
            own ->
                found.putIfAbsent(
                    own.group(1),
                    new Suggestion(
                        own.group(1), "in your sketch", Optional.empty(), Optional.empty())));
    return List.copyOf(found.values());
  }

  private static String bare(String text) {
    return SourcePieces.blankOut(text, SourcePieces.Kind.COMMENT, SourcePieces.Kind.TEXT);
  }

  /** Puts _ for any arguments, so that a chain of calls is only names, brackets and dots. */
  private static String withoutArguments(String code) {
    StringBuilder rest = new StringBuilder();
    Deque<Integer> open = new ArrayDeque<>();
    for (int at = 0; at < code.length(); at++) {
      char next = code.charAt(at);
      if (next == ')' && !open.isEmpty()) {
        int start = open.pop();
        rest.replace(start, rest.length(), rest.substring(start).isEmpty() ? "" : "_");
      }
      rest.append(next);
      if (next == '(') {
        open.push(rest.length());
      }
    }
    return rest.toString();
  }

  private Optional<Class<?>> typeBeforeDot(String start, String code) {
    Matcher link = LINK.matcher(start);
    if (!link.find()) {
      return Optional.empty();
    }
    String name = link.group(1);
    String brackets = Objects.requireNonNullElse(link.group(2), "");
    String earlier = start.substring(0, link.start()).stripTrailing();
    if (earlier.endsWith(".")) {
      return typeBeforeDot(earlier, code).flatMap(owner -> typeOfMember(owner, name, brackets));
    }
    Matcher declared =
        Pattern.compile("\\b([A-Z]\\w*)(?:<[^;=()]*>)?\\s+" + name + "\\b").matcher(code);
    return declared.find()
        ? Imports.find(declared.group(1))
        : typeOfMember(PApplet.class, name, brackets).or(() -> Imports.find(name));
  }

  /** A setting's methods return that same kind of setting, which reflection does not see. */
  private static Optional<Class<?>> typeOfMember(Class<?> owner, String name, String brackets) {
    Stream<Class<?>> types =
        !brackets.isEmpty()
            ? Stream.of(owner.getMethods())
                .filter(method -> method.getName().equals(name) && !method.isBridge())
                .filter(method -> (method.getParameterCount() == 0) == brackets.equals("()"))
                .map(Method::getReturnType)
            : Stream.of(owner.getFields())
                .filter(field -> field.getName().equals(name))
                .map(java.lang.reflect.Field::getType);
    return types
        .filter(type -> type != void.class)
        .<Class<?>>map(type -> type == Setting.class ? owner : type)
        .findFirst();
  }

  private void addMembers(Class<?> owner, boolean onlyStatic, Map<String, Suggestion> found) {
    Stream.<java.lang.reflect.Member>concat(
            Stream.of(owner.getMethods())
                .sorted(Comparator.comparingInt(Method::getParameterCount)),
            Stream.of(owner.getFields()))
        .filter(
            member ->
                member.getDeclaringClass() != Object.class
                    && member.getDeclaringClass() != Enum.class)
        .filter(member -> !onlyStatic || Modifier.isStatic(member.getModifiers()))
        .forEach(
            member -> {
              String name = member.getName();
              ReferenceEntry entry =
                  entries.get(member.getDeclaringClass().getSimpleName() + "." + name);
              found.putIfAbsent(
                  name,
                  new Suggestion(
                      name, detail(member), Optional.ofNullable(entry), Optional.empty()));
            });
  }

  private static String detail(java.lang.reflect.Member member) {
    return member instanceof Method method
        ? Stream.of(method.getParameterTypes())
            .map(Class::getSimpleName)
            .collect(Collectors.joining(", ", "(", ")"))
        : "";
  }
}
