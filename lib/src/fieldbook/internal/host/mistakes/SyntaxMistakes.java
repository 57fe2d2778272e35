package fieldbook.internal.host.mistakes;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.output.gl.Problem;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/** Mistakes that the compiler names well enough by their code, with no look at names or types. */
public final class SyntaxMistakes {
  private static final Map<String, String> ADVICE =
      Map.ofEntries(
          Map.entry(
              "illegal.start.of.expr",
              "Something is missing or out of place here. Look for a value that is left out, or an extra sign or comma."),
          Map.entry(
              "illegal.start.of.type",
              "This line is outside every method. Move it into setup() or draw()."),
          Map.entry(
              "not.stmt",
              "This line works out a value and does nothing with it. To change a variable, write something like x = x + 1; to call a method, put () after its name."),
          Map.entry(
              "else.without.if",
              "This else has no if. Look for a ; straight after the if (...), or for several lines that need { } round them."),
          Map.entry(
              "invalid.meth.decl.ret.type.req",
              "If this starts a method, write void or a type before its name. If it is a call, move it into setup() or draw()."),
          Map.entry(
              "missing.meth.body.or.decl.abstract",
              "A method needs { } after its brackets. Take out the ; on this line."),
          Map.entry(
              "missing.ret.stmt",
              "The method that ends here promises a value, but can end without one. Add a return before this }."),
          Map.entry(
              "already.defined",
              "This name has been declared already. To change the variable, leave out the type. Otherwise, choose another name."),
          Map.entry(
              "var.might.not.have.been.initialized",
              "A variable is used here before it has a value. Give it one where it is declared, as in float x = 0;"),
          Map.entry(
              "unreachable.stmt",
              "This line can never run. Look for a return, a break or an endless loop just before it."),
          Map.entry(
              "non-static.cant.be.ref",
              "This belongs to one object, and is used here with none. Call it on an object and not on its class, or take static off the code round it."),
          Map.entry("cant.deref", "A number or a boolean has no parts, so no dot can follow it."),
          Map.entry(
              "array.req.but.found",
              "Only an array can have [ ] after it. For a list, write .get(i)."),
          Map.entry(
              "operator.cant.be.applied.1",
              "This sign cannot join these two kinds of value. For a range, write 0 < x && x < 9. For a slider, write .get() after its name."),
          Map.entry(
              "incomparable.types",
              "These two values are of different kinds, so they cannot be compared. Note that 'a' is a char and \"a\" is a String."),
          Map.entry(
              "unreported.exception.need.to.catch.or.throw",
              "This call can fail, and Java wants you to say what happens then. Put it in try { ... } catch (Exception e) { ... }."),
          Map.entry(
              "cant.ref.non.effectively.final.var",
              "A lambda cannot use a local variable that changes. Copy it into a new variable first, and use that."),
          Map.entry(
              "illegal.char",
              "Java does not know a character on this line. A colour such as #FF8800 works only in a .pde file; in a .java file, write 0xFFFF8800."));

  private SyntaxMistakes() {}

  public static Optional<Problem> explain(Diagnostic<?> error, UserLine line) {
    String code = error.getCode().replace("compiler.err.", "");
    if (!code.startsWith("expected")) {
      return Optional.ofNullable(ADVICE.get(code)).map(line::say);
    }
    // In every language, the message quotes the sign that was expected.
    String message = error.getMessage(Locale.ROOT);
    if (message.contains("';'")) {
      return Optional.of(missingSemicolon(error, line));
    } else if (message.contains("')'")) {
      return Optional.of(
          line.say(
              "Something is missing between these brackets. Look for a comma or a + that is left out."));
    } else if (message.contains("'('")) {
      return Optional.of(
          line.say("A ( is missing here. The condition of an if or a while needs ( ) round it."));
    }
    return Optional.of(
        line.say(
            "A name is missing here, or this line is outside every method. A word that Java keeps for itself, such as class or new, cannot be a name."));
  }

  private static Problem missingSemicolon(Diagnostic<?> error, UserLine line) {
    String code =
        SourcePieces.blankOut(line.text(), SourcePieces.Kind.COMMENT)
            .lines()
            .skip(line.line() - 1L)
            .findFirst()
            .orElse("")
            .stripTrailing();
    if (code.matches("\\s*for\\b.*")) {
      return line.say(
          "A for loop needs a ; between its three parts, as in for (int i = 0; i < 9; i++).");
    }
    return error.getColumnNumber() > code.length()
        ? line.sayAndEdit(
            "A ; is missing at the end of this line.",
            "Add the ;",
            code.length(),
            code.length(),
            ";")
        : line.say(
            "A ; or a sign is missing in this line. Note that a name cannot have a space in it.");
  }

  /**
   * A .pde tab as Java that has the same grammar, with everything in its own line and column.
   * Processing's own parser says little of what it did not understand, and Java's says more.
   */
  public static String asJava(String pde) {
    String code = SourcePieces.blankOut(pde, SourcePieces.Kind.COMMENT);
    code =
        Pattern.compile("(?m)^[ \\t]*import [\\w .*]+;")
            .matcher(code)
            .replaceAll(found -> " ".repeat(found.group().length()));
    code =
        code.replaceAll("#(?=\\p{XDigit}{6})", "_")
            .replaceAll("\\b[bcfi](oolean|yte|har|loat|nt)(?=\\s*\\()", "_$1");
    boolean hasMethods =
        Pattern.compile("\\w[ \\t]+\\w+\\s*\\([^;)]*\\)\\s*\\{")
            .matcher(code.replaceAll("\\b(else|new)\\b", ""))
            .find();
    return (hasMethods ? "class Tab {\n" : "class Tab { void run() {\n")
        + code
        + (hasMethods ? "}" : "}}");
  }
}
