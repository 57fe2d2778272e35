#version 150
// The lamp's view: how far off the nearest surface is, and whose it is.

uniform float caster;  // The mesh's number in this frame, plus the share of light that it stops.
out vec4 pixel;

void main() {
  pixel = vec4(3.0 * gl_FragCoord.z - 1.0, caster, 0.0, 1.0);
}
