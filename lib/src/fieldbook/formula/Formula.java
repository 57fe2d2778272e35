package fieldbook.formula;

import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.Token;
import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Words;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Arithmetic over named numbers, as a user types it. A comparison is 1 or 0, and whatever rests on
 * NaN is NaN. It has no loop, so its time follows its length.
 */
@Internal
public final class Formula {
  private static final int LONGEST = 1000;
  private static final Map<String, Double> CONSTANTS =
      Map.of("pi", Math.PI, "tau", 2 * Math.PI, "two-pi", 2 * Math.PI, "e", Math.E);
  private static final Set<String> COMPARISONS =
      Set.of("<", "<=", ">", ">=", "=", "==", "!=", "<>");
  private static final Functions FUNCTIONS = new Functions();
  private static final ExpressionConfiguration SYNTAX =
      ExpressionConfiguration.builder()
          .functionDictionary(FUNCTIONS)
          .powerOfPrecedence(OperatorIfc.OPERATOR_PRECEDENCE_POWER_HIGHER)
          .arraysAllowed(false)
          .structuresAllowed(false)
          .build();

  /** A part of the formula: its value, given the value of each name. */
  private interface Term extends ToDoubleFunction<ToDoubleFunction<String>> {}

  private final String text;
  private final Map<String, String> spellings = new HashMap<>();
  private final Set<String> used = new LinkedHashSet<>();
  private final boolean condition;
  private final Term whole;
  private int terms;

  /** Refuses a formula that is malformed, or that names what is not {@code known}. */
  public Formula(String text, Collection<String> known) {
    Limits.check("a formula's length", text.length(), 0, LONGEST);
    this.text = text;
    known.forEach(name -> spellings.put(identifier(name), name));
    try {
      ASTNode root = new Expression(withIdentifiers(known), SYNTAX).getAbstractSyntaxTree();
      condition = isComparison(root) || root.getToken().getValue().matches("&&|\\|\\||!");
      whole = term(root);
    } catch (ParseException e) {
      String reason =
          text.matches("[^(]*\\d,\\d.*")
              ? "a number has a decimal comma; write it with a point, like 1.5"
              : String.valueOf(e.getMessage());
      throw refusal(
          e.getStartPosition(),
          reason.startsWith("Undefined function")
              ? Words.unknown("function", e.getTokenString(), FUNCTIONS.names())
              : reason.toLowerCase(Locale.ROOT));
    }
  }

  private static String identifier(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("^\\d|[^\\p{L}\\p{N}]", "_");
  }

  /** A known name such as origin-x is one word, and no subtraction. Every place stays as it is. */
  private String withIdentifiers(Collection<String> known) {
    String plain = text.replace('−', '-').replace('×', '*').replace('\u00a0', ' ');
    for (String name :
        known.stream().sorted(Comparator.comparingInt(String::length).reversed()).toList()) {
      plain =
          plain.replaceAll(
              "(?iu)(?<![\\p{L}\\p{N}_])" + Pattern.quote(name) + "(?![\\p{L}\\p{N}_])",
              identifier(name));
    }
    return plain;
  }

  private BadInput refusal(int place, String reason) {
    return new BadInput(
        "in " + Words.quote(text) + ", at character " + Math.max(1, place) + ": " + reason);
  }

  private static boolean isComparison(ASTNode node) {
    return node.getToken().getType() == Token.TokenType.INFIX_OPERATOR
        && COMPARISONS.contains(node.getToken().getValue());
  }

  private Term term(ASTNode node) {
    Token token = node.getToken();
    String word = token.getValue();
    // A chain such as a < b < c holds its middle twice, so nested chains would double and double.
    if (++terms > 2 * LONGEST) {
      throw refusal(token.getStartPosition(), "its comparisons are nested too deeply");
    }
    List<Term> parts = node.getParameters().stream().map(this::term).toList();
    return switch (token.getType()) {
      case NUMBER_LITERAL -> constant(Words.parse("a number", word));
      case VARIABLE_OR_CONSTANT -> name(token);
      case PREFIX_OPERATOR ->
          word.equals("!")
              ? infix("=", parts.get(0), constant(0))
              : infix(word, constant(0), parts.get(0));
      case INFIX_OPERATOR -> {
        ASTNode left = node.getParameters().get(0);
        // 1 < x < 2 means what it does on paper.
        yield word.matches("[<>]=?")
                && isComparison(left)
                && left.getToken().getValue().matches("[<>]=?")
                && !closesBracket(left.getToken(), token)
            ? infix(
                "&&", parts.get(0), infix(word, term(left.getParameters().get(1)), parts.get(1)))
            : infix(word, parts.get(0), parts.get(1));
      }
      case FUNCTION -> {
        Functions.complaint(word, parts.size())
            .ifPresent(
                reason -> {
                  throw refusal(token.getStartPosition(), reason);
                });
        ToDoubleFunction<double[]> body =
            ((Functions.Numeric) token.getFunctionDefinition()).body();
        yield values ->
            body.applyAsDouble(
                parts.stream().mapToDouble(part -> part.applyAsDouble(values)).toArray());
      }
      default -> throw refusal(token.getStartPosition(), "a formula holds only numbers, not text");
    };
  }

  /** The tree keeps no brackets, so this asks the text whether one ends between two signs. */
  private boolean closesBracket(Token from, Token to) {
    return text.substring(from.getStartPosition(), to.getStartPosition())
            .chars()
            .map(sign -> sign == ')' ? 1 : sign == '(' ? -1 : 0)
            .sum()
        > 0;
  }

  private static Term constant(double value) {
    return values -> value;
  }

  private Term name(Token token) {
    String name = spellings.get(identifier(token.getValue()));
    if (name != null) {
      used.add(name);
      return values -> values.applyAsDouble(name);
    }
    Double value = CONSTANTS.get(Words.key(token.getValue()));
    if (value == null) {
      throw refusal(
          token.getStartPosition(),
          Words.unknown("name", token.getValue(), new TreeSet<>(spellings.values())));
    }
    return constant(value);
  }

  private static Term infix(String sign, Term left, Term right) {
    DoubleBinaryOperator operator =
        switch (sign) {
          case "+" -> (a, b) -> a + b;
          case "-" -> (a, b) -> a - b;
          case "*" -> (a, b) -> a * b;
          case "/" -> (a, b) -> a / b;
          case "%" -> (a, b) -> a % b;
          case "^" -> Math::pow;
          case "<" -> truth((a, b) -> a < b);
          case "<=" -> truth((a, b) -> a <= b);
          case ">" -> truth((a, b) -> a > b);
          case ">=" -> truth((a, b) -> a >= b);
          case "=", "==" -> truth(Formula::isSame);
          case "&&" -> truth((a, b) -> a != 0 && b != 0);
          case "||" -> truth((a, b) -> a != 0 || b != 0);
          default -> truth((a, b) -> !isSame(a, b));
        };
    return values ->
        operator.applyAsDouble(left.applyAsDouble(values), right.applyAsDouble(values));
  }

  /** So that 0.1 + 0.2 = 0.3. */
  private static boolean isSame(double a, double b) {
    return a == b || Math.abs(a - b) <= 1e-12 * Math.min(Math.abs(a), Math.abs(b));
  }

  private static DoubleBinaryOperator truth(BiPredicate<Double, Double> test) {
    return (a, b) -> Double.isNaN(a) || Double.isNaN(b) ? Double.NaN : test.test(a, b) ? 1 : 0;
  }

  public double value(ToDoubleFunction<String> values) {
    return whole.applyAsDouble(values);
  }

  public String text() {
    return text;
  }

  /** The known names that it uses, in order. */
  public Set<String> names() {
    return used;
  }

  /** Whether it says something that is true or false. */
  public boolean isCondition() {
    return condition;
  }
}
