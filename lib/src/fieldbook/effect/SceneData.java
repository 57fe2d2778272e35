package fieldbook.effect;

import java.util.ArrayList;
import java.util.List;
import processing.core.PVector;

/** What one effect keeps in a scene: numbers, text and points, by name. */
public interface SceneData {
  void put(String name, float number);

  void put(String name, String text);

  void put(String name, float[] numbers);

  void put(String name, List<PVector> points);

  boolean has(String name);

  float getFloat(String name, float otherwise);

  String getString(String name, String otherwise);

  /** The numbers of this name; none if there are none. */
  float[] getFloats(String name);

  /** The points of this name, in a list that is yours to change; empty if there are none. */
  @SuppressWarnings("NonApiType") // Sketches declare their lists as ArrayList.
  ArrayList<PVector> getPoints(String name);

  /** Says that this was the effect's whole state, so its steps go on from the scene's time. */
  void resume();
}
