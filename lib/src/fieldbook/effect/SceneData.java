package fieldbook.effect;

import java.util.ArrayList;
import java.util.List;
import processing.core.PVector;

/**
 * What one of your effects keeps in a scene file: numbers, text and points, each under a name.
 * {@link fieldbook.stage.Effect#store} and {@link fieldbook.stage.Effect#restore} hand you one.
 */
public interface SceneData {
  /**
   * Keeps a number.
   *
   * @param name the name to keep it under
   * @param number what to keep
   */
  void put(String name, float number);

  /**
   * Keeps some text.
   *
   * @param text what to keep
   */
  void put(String name, String text);

  /**
   * Keeps an array of numbers.
   *
   * @param numbers what to keep
   */
  void put(String name, float[] numbers);

  /**
   * Keeps a list of points.
   *
   * @param points what to keep
   */
  void put(String name, List<PVector> points);

  /**
   * Returns true if something is kept under a name.
   *
   * @param name the name that it was put under
   */
  boolean has(String name);

  /**
   * Returns a number that was kept.
   *
   * @param name the name that it was put under
   * @param otherwise what to return if there is none
   */
  float getFloat(String name, float otherwise);

  /**
   * Returns some text that was kept.
   *
   * @param name the name that it was put under
   * @param otherwise what to return if there is none
   */
  String getString(String name, String otherwise);

  /**
   * Returns an array of numbers that was kept. It is empty if there is none.
   *
   * @param name the name that it was put under
   */
  float[] getFloats(String name);

  /**
   * Returns the points that were kept, in a new list. It is empty if there are none.
   *
   * @param name the name that they were put under
   */
  @SuppressWarnings("NonApiType") // Sketches declare their lists as ArrayList.
  ArrayList<PVector> getPoints(String name);

  /**
   * Says that this data is the effect's whole state. Its steps then go on from the scene's time,
   * and are not replayed from 0.
   */
  void resume();
}
