#version 150
// A pixel of the bottom is as bright as the patch of surface that lights it is large.

uniform float side;  // Of this picture, in pixels.
in vec2 entered;
out vec4 pixel;

void main() {
  vec2 across = dFdx(entered) * side / 2.0, up = dFdy(entered) * side / 2.0;
  pixel = vec4(min(abs(across.x * up.y - across.y * up.x), 12.0), 0.0, 0.0, 0.0);
}
