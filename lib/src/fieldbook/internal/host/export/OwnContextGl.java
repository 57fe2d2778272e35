package fieldbook.internal.host.export;

import java.nio.IntBuffer;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PJOGL;

/**
 * Deletes OpenGL's objects only in the context that made them. Processing deletes them whenever
 * Java has collected them. By then another tile's context can be current, where the same numbers
 * stand for objects that are in use.
 */
class OwnContextGl extends PJOGL {
  OwnContextGl(PGraphicsOpenGL canvas) {
    super(canvas);
  }

  private void ifCurrent(Runnable delete) {
    if (context.isCurrent()) {
      delete.run();
    }
  }

  @Override
  public void deleteBuffers(int count, IntBuffer ids) {
    ifCurrent(() -> super.deleteBuffers(count, ids));
  }

  @Override
  public void deleteTextures(int count, IntBuffer ids) {
    ifCurrent(() -> super.deleteTextures(count, ids));
  }

  @Override
  public void deleteFramebuffers(int count, IntBuffer ids) {
    ifCurrent(() -> super.deleteFramebuffers(count, ids));
  }

  @Override
  public void deleteRenderbuffers(int count, IntBuffer ids) {
    ifCurrent(() -> super.deleteRenderbuffers(count, ids));
  }

  @Override
  public void deleteProgram(int id) {
    ifCurrent(() -> super.deleteProgram(id));
  }

  @Override
  public void deleteShader(int id) {
    ifCurrent(() -> super.deleteShader(id));
  }
}
