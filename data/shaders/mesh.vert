#version 150

uniform mat4 view;
uniform mat4 projection;
uniform vec4 fill;
uniform float colored;
in float x, y, z, nx, ny, nz, u, v;
in vec4 color;
out Point {
  vec3 place;   // In the eye's space: x right, y up, z toward the viewer.
  vec3 facing;
  vec3 own;     // The normal in the mesh's own space.
  vec3 paint;
  vec2 uv;
};

void main() {
  vec4 seen = view * vec4(x, y, z, 1.0);
  place = seen.xyz;
  own = vec3(nx, ny, nz);
  facing = mat3(view) * own;
  paint = mix(fill.rgb, color.bgr, colored);
  uv = vec2(u, v);
  gl_Position = projection * seen;
}
