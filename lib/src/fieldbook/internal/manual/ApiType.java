package fieldbook.internal.manual;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A public type, as its source declares and documents it.
 *
 * @param name its simple name; for a nested type, after its owner's and a dot
 */
public record ApiType(String packageName, String name, Doc doc, List<Member> members) {
  /** A Javadoc comment, as Markdown. The text is empty if there is no comment. */
  public record Doc(String text, Map<String, String> arguments) {
    static final Doc NONE = new Doc("", Map.of());

    String firstSentence() {
      return text.split("(?<=\\.)\\s", 2)[0];
    }
  }

  /** What sort of thing a member is. The reference lists them in this order. */
  public enum Kind {
    CONSTRUCTOR,
    CONSTANT,
    FIELD,
    METHOD
  }

  /** One public member. Each overload of a method is a member of its own. */
  public record Member(Kind kind, String name, String signature, List<String> arguments, Doc doc) {
    String heading() {
      return switch (kind) {
        case CONSTRUCTOR -> "new " + name + "()";
        case METHOD -> name + "()";
        case CONSTANT, FIELD -> name;
      };
    }
  }

  /** The members by their heading, so that overloads are together. */
  Map<String, List<Member>> entries() {
    return members.stream()
        .sorted(Comparator.comparing(Member::kind))
        .collect(Collectors.groupingBy(Member::heading, LinkedHashMap::new, Collectors.toList()));
  }

  /** The members and the arguments that have no Javadoc. An overload may lean on another's. */
  public List<String> undocumented() {
    List<String> missing = new ArrayList<>(doc.text().isEmpty() ? List.of(name) : List.of());
    for (List<Member> overloads : entries().values()) {
      for (Member member : overloads) {
        if (member.doc().text().isEmpty()) {
          missing.add(name + ": " + member.signature());
        }
        member.arguments().stream()
            .filter(argument -> !arguments(overloads).containsKey(argument))
            .forEach(argument -> missing.add(name + "." + member.name() + ": @param " + argument));
      }
    }
    return missing;
  }

  /** What each argument of some overloads means. */
  static Map<String, String> arguments(List<Member> overloads) {
    Map<String, String> all = new LinkedHashMap<>();
    overloads.forEach(member -> member.doc().arguments().forEach(all::putIfAbsent));
    return all;
  }
}
