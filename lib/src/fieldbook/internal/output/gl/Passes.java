package fieldbook.internal.output.gl;

import fieldbook.internal.engine.base.Workers;
import processing.opengl.PGraphicsOpenGL;

/** Every way of drawing on one OpenGL canvas. */
public record Passes(
    Gpu gpu, MeshPass meshes, SpritePass sprites, StudioPass studio, ScreenPass screen) {
  public static Passes on(
      PGraphicsOpenGL g, ShaderFiles shaderFiles, Workers workers, boolean projector) {
    Gpu gpu = new Gpu(g, shaderFiles);
    MeshPass meshes = new MeshPass(gpu, workers, projector);
    ScreenPass screen = new ScreenPass(gpu);
    SpritePass sprites = new SpritePass(gpu, screen, workers);
    return new Passes(gpu, meshes, sprites, new StudioPass(gpu, meshes, sprites, screen), screen);
  }
}
