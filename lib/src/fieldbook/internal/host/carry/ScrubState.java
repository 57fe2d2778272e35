package fieldbook.internal.host.carry;

import fieldbook.internal.host.load.LoadedSketch;
import java.lang.reflect.Modifier;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import processing.core.PApplet;
import processing.core.PGraphics;

/** Gives a traced load its own copy of a sketch's state, as often as it is asked to. */
public final class ScrubState {
  private final Snapshot state;
  private final PApplet into;
  private final Map<String, Object> roots;
  private final Counterparts counterparts;

  /**
   * What is filled in place each time: what static final fields hold, and canvases, which are dear.
   */
  private final IdentityHashMap<Object, Object> matches = new IdentityHashMap<>();

  public ScrubState(LoadedSketch loaded, PApplet into) {
    state = new Snapshot(loaded.applet(), Snapshot.roots(loaded.applet(), loaded.build), false);
    this.into = into;
    roots = Snapshot.roots(into, loaded.build);
    counterparts = new Counterparts(loaded.build, loaded.build, into);
  }

  public void refill() {
    roots.forEach(
        (name, root) -> {
          ClassLayout classLayout = ClassLayout.of(root);
          Object old = Objects.requireNonNull(state.roots.get(name));
          for (int field = 0; root != into && field < classLayout.fields.size(); field++) {
            Object was = state.node(old).fields[field];
            Object is = classLayout.get(root, field);
            if (Modifier.isFinal(classLayout.fields.get(field).getModifiers())
                && was != null
                && is != null) {
              matches.put(was, is);
            }
          }
        });
    roots.forEach((name, root) -> matches.put(Objects.requireNonNull(state.roots.get(name)), root));
    Copier copier = Copier.forReplay(state, counterparts, matches);
    copier.copyRoots();
    copier.copies.forEach(
        (old, copy) ->
            matches.computeIfAbsent(
                old, key -> copy instanceof PGraphics && copy != into.g ? copy : null));
  }
}
