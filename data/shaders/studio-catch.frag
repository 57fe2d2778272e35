#version 150
// VARIANT: Fieldbook defines FLOOR on this line for the floor.
// Lays shadows on the floor, or on a mesh that was drawn before the meshes that cast them.

uniform float caster;
uniform vec4 key;
in Point { vec3 place, facing, own, paint; vec2 uv; };
out vec4 pixel;

float studioSunPast(vec3 place, vec3 n, float after);
vec4 studioFloor(vec3 place, vec3 n, vec2 fromMiddle);

void main() {
  vec3 n = normalize(facing);
#ifdef FLOOR
  // From below there is no floor, so that it never hides the scene.
  pixel = studioFloor(place, n, 2.0 * uv - 1.0) * smoothstep(0.0, 0.08, -dot(n, normalize(place)));
#else
  pixel = vec4(0.0, 0.0, 0.0, 0.6 * (1.0 - studioSunPast(place, n, caster)) * smoothstep(0.0, 0.5, dot(n, key.xyz)));
#endif
}
