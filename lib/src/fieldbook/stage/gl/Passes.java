package fieldbook.stage.gl;

import fieldbook.base.Internal;
import java.nio.file.Path;
import java.util.List;
import processing.opengl.PGraphicsOpenGL;

/** Every way of drawing on one OpenGL canvas. */
@Internal
public record Passes(Gpu gpu, MeshPass meshes, SpritePass sprites, ScreenPass screen) {
  public static Passes on(PGraphicsOpenGL g, List<Path> shaderFolders, boolean projector) {
    Gpu gpu = new Gpu(g, shaderFolders);
    return new Passes(gpu, new MeshPass(gpu, projector), new SpritePass(gpu), new ScreenPass(gpu));
  }
}
