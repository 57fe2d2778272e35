package fieldbook.internal.host.run;

import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.ScreenFit;
import fieldbook.internal.scene.settings.Scene;
import processing.core.PApplet;

/**
 * What a window cannot change once it is open.
 *
 * @param canvas the sketch's size
 * @param frame the window's, which is smaller if the screen is; the picture is then shrunk
 */
record WindowKind(
    String renderer,
    int smooth,
    int density,
    boolean fullScreen,
    Scene.Size canvas,
    Scene.Size frame,
    boolean resizable) {
  static WindowKind of(LoadedSketch loaded, boolean fullScreen) {
    PApplet sketch = loaded.applet();
    boolean fills = fullScreen || sketch.sketchFullScreen();
    Scene.Size canvas = new Scene.Size(sketch.width, sketch.height);
    Scene.Size frame =
        loaded.takesAnySize() || loaded.isOpenGl() || fills
            ? canvas
            : ScreenFit.of(canvas, false, sketch.pixelDensity);
    return new WindowKind(
        sketch.sketchRenderer(),
        sketch.sketchSmooth(),
        sketch.pixelDensity,
        fills,
        canvas,
        frame,
        loaded.takesAnySize());
  }

  /** Whether a window of this kind will do for a load that wants another. */
  boolean suits(WindowKind wanted) {
    return wanted.equals(
        new WindowKind(renderer, smooth, density, fullScreen, canvas, frame, wanted.resizable));
  }
}
