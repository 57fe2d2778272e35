package fieldbook.internal.scene.formula;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Reads a formula. Each method reads one level of precedence, from the loosest to the tightest. */
final class Parser {
  private static final Map<String, Double> CONSTANTS =
      Map.of("pi", Math.PI, "tau", 2 * Math.PI, "two-pi", 2 * Math.PI, "e", Math.E);
  private static final int DEEPEST = 100;

  /** The known names that it has met, in order. */
  final Set<String> used = new LinkedHashSet<>();

  private final Tokens tokens;
  private final Map<String, String> spellings = new HashMap<>();

  /** The terms that say something that is true or false. */
  private final Set<FormulaNode> conditions = new LinkedHashSet<>();

  private int depth;

  Parser(String text, Collection<String> known) {
    tokens = new Tokens(text, known);
    known.forEach(name -> spellings.put(Tokens.key(name), name));
  }

  FormulaNode whole() {
    FormulaNode term = or();
    if (tokens.kind != Tokens.Kind.END) {
      throw tokens.isAt(")")
          ? tokens.refusal(tokens.start, "this closing bracket has no opening one")
          : unexpected();
    }
    return term;
  }

  boolean isCondition(FormulaNode term) {
    return conditions.contains(term);
  }

  private FormulaNode condition(FormulaNode term) {
    conditions.add(term);
    return term;
  }

  private BadInput unexpected() {
    return tokens.refusal(
        tokens.start,
        tokens.isAtDecimalComma()
            ? "a number has a decimal comma; write it with a point, like 1.5"
            : "a sign such as + or * is missing before " + Words.quote(tokens.word));
  }

  /** Conditions joined by these signs, from left to right. */
  private FormulaNode joined(Supplier<FormulaNode> part, String... signs) {
    FormulaNode term = part.get();
    while (tokens.isAt(signs)) {
      term = condition(FormulaNode.infix(tokens.next(), term, part.get()));
    }
    return term;
  }

  private FormulaNode or() {
    return joined(this::and, "||");
  }

  private FormulaNode and() {
    return joined(this::equality, "&&");
  }

  private FormulaNode equality() {
    return joined(this::comparison, "=", "==", "!=", "<>");
  }

  private FormulaNode comparison() {
    List<FormulaNode> terms = new ArrayList<>(List.of(sum()));
    List<String> signs = new ArrayList<>();
    while (tokens.isAt("<", "<=", ">", ">=")) {
      signs.add(tokens.next());
      terms.add(sum());
    }
    return signs.isEmpty() ? terms.get(0) : condition(FormulaNode.chain(signs, terms));
  }

  private FormulaNode sum() {
    FormulaNode term = product();
    while (tokens.isAt("+", "-")) {
      term = FormulaNode.infix(tokens.next(), term, product());
    }
    return term;
  }

  /** As on paper, 2x, 2sin(t) and (a + b)(a - b) are products. */
  private FormulaNode product() {
    FormulaNode term = signed();
    while (true) {
      if (tokens.isAt("*", "/", "%")) {
        term = FormulaNode.infix(tokens.next(), term, signed());
      } else if (tokens.isAt("(") || (tokens.kind == Tokens.Kind.NAME && !tokens.followsName)) {
        term = FormulaNode.infix("*", term, signed());
      } else {
        return term;
      }
    }
  }

  /** A power binds more tightly than a sign before it, so -2^2 is -4. */
  private FormulaNode signed() {
    if (++depth > DEEPEST) {
      throw tokens.refusal(tokens.start, "it is nested more than " + DEEPEST + " deep");
    }
    FormulaNode term;
    if (tokens.isAt("+", "-")) {
      term = FormulaNode.infix(tokens.next(), FormulaNode.constant(0), signed());
    } else if (tokens.isAt("!")) {
      tokens.next();
      term = condition(FormulaNode.infix("=", signed(), FormulaNode.constant(0)));
    } else {
      term = atom();
      // An exponent may have a sign and a power of its own, as in 2^-1 and 2^3^2.
      term = tokens.isAt("^") ? FormulaNode.infix(tokens.next(), term, signed()) : term;
    }
    depth--;
    return term;
  }

  private FormulaNode atom() {
    int start = tokens.start;
    if (tokens.kind == Tokens.Kind.NUMBER) {
      return FormulaNode.constant(Words.parse("a number", tokens.next()));
    } else if (tokens.kind == Tokens.Kind.NAME) {
      String name = tokens.next();
      return tokens.isAt("(") ? call(name, start) : name(name, start);
    } else if (tokens.isAt("(")) {
      tokens.next();
      FormulaNode inner = or();
      close(start);
      return inner;
    }
    throw tokens.refusal(
        start,
        "a number or a name is missing "
            + (tokens.kind == Tokens.Kind.END
                ? "at the end"
                : "before " + Words.quote(tokens.word)));
  }

  private void close(int opening) {
    if (tokens.kind == Tokens.Kind.END) {
      throw tokens.refusal(opening, "this opening bracket is never closed");
    } else if (!tokens.isAt(")")) {
      throw unexpected();
    }
    tokens.next();
  }

  private FormulaNode name(String typed, int start) {
    String name = spellings.get(Tokens.key(typed));
    if (name != null) {
      used.add(name);
      return names -> names.applyAsDouble(name);
    }
    Double value = CONSTANTS.get(Words.key(typed));
    if (value == null) {
      throw tokens.refusal(start, Words.unknown("name", typed, new TreeSet<>(spellings.values())));
    }
    return FormulaNode.constant(value);
  }

  private FormulaNode call(String name, int start) {
    Functions.Function function =
        Functions.named(name)
            .orElseThrow(
                () -> tokens.refusal(start, Words.unknown("function", name, Functions.names())));
    int opening = tokens.start;
    tokens.next();
    List<FormulaNode> arguments = new ArrayList<>(tokens.isAt(")") ? List.of() : List.of(or()));
    while (tokens.isAt(",")) {
      tokens.next();
      arguments.add(or());
    }
    close(opening);
    if (!function.takes().test(arguments.size())) {
      throw tokens.refusal(start, name + " takes " + function.wants());
    }
    return names ->
        function
            .body()
            .applyAsDouble(arguments.stream().mapToDouble(term -> term.value(names)).toArray());
  }
}
