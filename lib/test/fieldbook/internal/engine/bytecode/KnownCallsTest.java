package fieldbook.internal.engine.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Type;

/** The table of harmless calls names real methods, and lets no other in. */
class KnownCallsTest {
  @ParameterizedTest
  @CsvSource({
    "java.lang.Math, sqrt, READS",
    "java.lang.Math, random, ALTERS",
    "java.util.ArrayList, removeIf, CHANGES",
    "java.util.Scanner, nextLine, UNKNOWN",
    "java.util.Properties, store, UNKNOWN",
    "java.util.Formatter, format, UNKNOWN",
    "java.util.logging.Logger, info, UNKNOWN",
    "java.net.URL, equals, UNKNOWN",
    "java.lang.Class, forName, UNKNOWN",
    "java.lang.System, exit, UNKNOWN",
    "java.lang.Runtime, exec, UNKNOWN",
    "processing.core.PApplet, saveFrame, UNKNOWN",
    "processing.core.PApplet, loadImage, LOADS",
    "processing.core.PGraphics, save, UNKNOWN",
    "processing.data.Table, save, UNKNOWN",
    "fieldbook.io.MeshFile, write, UNKNOWN"
  })
  void eachMethodOfANameHasItsTouch(Class<?> owner, String name, SideEffectKind touch) {
    assertThat(Arrays.stream(owner.getMethods()).filter(method -> method.getName().equals(name)))
        .isNotEmpty()
        .extracting(
            method -> KnownCalls.HARMLESS.method(owner, name, Type.getMethodDescriptor(method)))
        .extracting(KnownCall::touch)
        .containsOnly(touch);
  }

  /** A misspelt or outdated name would quietly make a harmless call an unknown one. */
  @Test
  void everyRowForProcessingAndFieldbookNamesAMethod() throws ClassNotFoundException {
    Map<List<String>, List<String>> methods = new HashMap<>();
    for (Map.Entry<String, List<String>> section : KnownCalls.HARMLESS.patterns().entrySet()) {
      if (section.getKey().matches("(processing|fieldbook)\\..*\\w")) {
        Stream<Method> context = Stream.of(Class.forName(section.getKey()).getDeclaredMethods());
        methods
            .computeIfAbsent(section.getValue(), rows -> new ArrayList<>())
            .addAll(context.map(one -> one.getName() + Type.getMethodDescriptor(one)).toList());
      }
    }
    List<String> strays = new ArrayList<>();
    methods.forEach(
        (patterns, context) ->
            patterns.stream()
                .filter(pattern -> !pattern.startsWith("<") && !pattern.startsWith("."))
                .filter(
                    pattern -> context.stream().noneMatch(one -> one.startsWith(start(pattern))))
                .forEach(pattern -> strays.add(pattern + " beside " + patterns.get(0))));
    assertThat(methods).hasSizeGreaterThan(20);
    assertThat(strays).isEmpty();
  }

  private static String start(String pattern) {
    return pattern.endsWith("*")
        ? pattern.substring(0, pattern.length() - 1)
        : pattern.contains("(") ? pattern : pattern + "(";
  }
}
