package fieldbook.internal.engine.bytecode;

import fieldbook.internal.engine.bytecode.Footprint.Part;
import fieldbook.internal.engine.bytecode.SketchBytecode.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.Analyzer;

/** ASM's analyser, which here also notes the instructions that can follow each one. */
final class ControlFlow extends Analyzer<ValueOrigin> {
  private record Edge(int to, boolean thrown) {}

  private final Method method;
  private final Map<Integer, Set<Edge>> edges = new HashMap<>();

  ControlFlow(OriginInterpreter interpreter, Method method) {
    super(interpreter);
    this.method = method;
  }

  @Override
  protected void newControlFlowEdge(int from, int to) {
    edges.computeIfAbsent(from, key -> new HashSet<>()).add(new Edge(to, false));
  }

  @Override
  protected boolean newControlFlowExceptionEdge(int from, TryCatchBlockNode block) {
    int handler = method.node().instructions.indexOf(block.handler);
    edges.computeIfAbsent(from, key -> new HashSet<>()).add(new Edge(handler, true));
    return true;
  }

  /** For each instruction that can be reached, the parts that every way to it has set. */
  Map<Integer, Set<Part>> surelySetBefore(List<Footprint> each) {
    Map<Integer, Set<Part>> before = new HashMap<>(Map.of(0, new HashSet<>()));
    Deque<Integer> waiting = new ArrayDeque<>(List.of(0));
    while (!waiting.isEmpty()) {
      int at = waiting.pop();
      for (Edge edge : edges.getOrDefault(at, Set.of())) {
        Set<Part> after = new HashSet<>(Objects.requireNonNull(before.get(at)));
        after.addAll(edge.thrown() ? Set.of() : each.get(at).surelySet);
        Set<Part> earlier = before.putIfAbsent(edge.to(), after);
        if (earlier == null || earlier.retainAll(after)) {
          waiting.push(edge.to());
        }
      }
    }
    return before;
  }
}
