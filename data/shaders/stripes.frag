#version 150
// A material to start from: stage.show(mesh, "stripes.frag"). Copy it into your sketch's data folder.

uniform mat4 toMesh;  // From the eye's space to the mesh's own.
uniform float time;   // Each number and switch of the sketch is a uniform too, by its name.
in Point {
  vec3 place;   // In the eye's space: x right, y up, z toward the viewer.
  vec3 facing;  // The normal there.
  vec3 own;     // The normal in the mesh's own space.
  vec3 paint;   // The mesh's colour, or the fill colour.
  vec2 uv;
};
out vec4 pixel;

// The studio's light on a colour, shadows and all, from matt (gloss 0) to lacquered (1).
vec3 studioLit(vec3 place, vec3 normal, vec3 color, float gloss);

void main() {
  float wave = sin(40.0 * (toMesh * vec4(place, 1.0)).y - 2.0 * time);
  vec3 color = mix(paint, vec3(1.0, 0.96, 0.9), smoothstep(-0.1, 0.1, wave));
  pixel = vec4(studioLit(place, normalize(facing), color, 0.8), 1.0);
}
