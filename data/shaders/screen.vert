#version 150
// A rectangle of the window. Its area is left, top, width and height, as shares of the window's.

uniform vec4 area;
in float corner;
out vec2 place;  // From (0, 0) at the rectangle's top left to (1, 1).

void main() {
  place = vec2(mod(corner, 2.0), floor(corner / 2.0));
  vec2 inWindow = area.xy + place * area.zw;
  gl_Position = vec4(2.0 * inWindow.x - 1.0, 1.0 - 2.0 * inWindow.y, 0.0, 1.0);
}
