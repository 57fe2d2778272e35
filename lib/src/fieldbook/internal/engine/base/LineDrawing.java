package fieldbook.internal.engine.base;

/** A picture that can be given as lines too, for an SVG. */
public interface LineDrawing {
  /** Takes lines in the sketch's units, layer by layer. */
  interface Plotter {
    /** Starts a layer. A pen of width 0 fills its shapes. */
    void layer(String name, int color, float width);

    void add(java.awt.Shape shape);
  }

  void plot(Plotter plotter);
}
