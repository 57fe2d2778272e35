#version 150
// VARIANT: Fieldbook defines the form's name on this line.

uniform mat4 view;
uniform mat4 projection;
uniform vec4 screen;  // Width and height in pixels; a particle's diameter one unit from the eye.
uniform float ahead;  // Seconds since the last step, while a shutter is open.
in float x, y, z, vx, vy, vz, size;
in vec4 color;
out Sprite {
  flat vec4 tint;
  flat vec2 heading;   // The way it flies, on screen.
  flat float stretch;  // Its length over its width.
  flat float side;     // Of its square, in pixels.
};

const float EXPOSURE = 0.07;  // A streak shows this many seconds of flight.
const float THINNEST = 2.6;

void main() {
  vec4 seen = view * vec4(vec3(x, y, z) + ahead * vec3(vx, vy, vz), 1.0);
  vec4 now = projection * seen;
  vec4 before = projection * (seen - view * vec4(vx, vy, vz, 0.0) * EXPOSURE);
  vec2 path = (now.xy / now.w - before.xy / before.w) * screen.xy * 0.5;
  float wanted = screen.z * size / max(-seen.z, 0.25);
  // A point too small for the pixels is drawn larger and fainter, so that it does not twinkle.
  float wide = max(wanted, THINNEST);
  float along = wide;
  tint = color.bgra;
#ifndef TRIANGLE
  tint.a *= wanted * wanted / (wide * wide);
#endif
#ifdef STREAK
  along += min(length(path), screen.y * 0.05);
#endif
  heading = normalize(vec2(path.x, -path.y) + vec2(1e-5, 0.0));
  stretch = along / wide;
  side = along;
  gl_PointSize = along;
  gl_Position = now;
}
