package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.ObjectFields;
import java.util.LinkedHashMap;
import java.util.Map;
import processing.opengl.PShader;

/**
 * A sketch's shader, whose program can be swapped under it. It keeps the values that it was given.
 */
final class LiveShader extends PShader {
  private record Uniform(int type, Object value) {}

  private final Map<String, Uniform> given = new LinkedHashMap<>();

  /** Processing deletes a program once the shader that compiled it is garbage. */
  @SuppressWarnings("UnusedVariable")
  private PShader compiled;

  LiveShader(PShader compiled) {
    this.compiled = compiled;
    become(compiled);
  }

  void become(PShader other) {
    compiled = other;
    for (java.lang.reflect.Field field : ObjectFields.declaredBy(PShader.class)) {
      if (!field.getName().equals("glres")) {
        ObjectFields.copy(field, other, this);
      }
    }
    given.forEach((name, uniform) -> super.setUniformImpl(name, uniform.type(), uniform.value()));
  }

  @Override
  protected void setUniformImpl(String name, int type, Object value) {
    given.put(name, new Uniform(type, value));
    super.setUniformImpl(name, type, value);
  }
}
