package fieldbook.stage;

import fieldbook.effect.Behaviour;

/**
 * A simulation or computation of your own, for {@link Stage#add}. It gets what the bundled ones do:
 * fixed steps, replays, the inspector, the comparison, the mouse and a place in the scene.
 *
 * <pre>{@code
 * class Cup implements Effect {
 *   float heat;
 *   public void reset() { heat = 1; }
 *   public void step(float seconds) { heat -= rate.get() * heat * seconds; }
 * }
 * }</pre>
 *
 * <p>The methods are those of {@link Behaviour}, which the stage's own effects implement. This is
 * its name for sketches, which comes with the same import as the stage.
 */
public interface Effect extends Behaviour {}
