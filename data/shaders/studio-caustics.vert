#version 150
// Follows the sun's light through each vertex of a sheet, down to the bottom of the pool.

uniform vec4 pool;  // The sheet's half width and half height, and the water's depth.
in float x, y, z, nx, ny, nz;
out vec2 entered;

void main() {
  vec3 sun = normalize(vec3(0.15, -0.25, -1.0));
  vec3 bent = refract(sun, normalize(vec3(nx, ny, nz)), 0.75), calm = refract(sun, vec3(0.0, 0.0, 1.0), 0.75);
  // Calm water moves all light alike, and that shift is taken off.
  vec2 landed = vec2(x, y) + bent.xy * (pool.z + z) / max(-bent.z, 0.2) + calm.xy * pool.z / calm.z;
  entered = vec2(x, y) / pool.xy;
  gl_Position = vec4(landed / pool.xy, 0.0, 1.0);
}
