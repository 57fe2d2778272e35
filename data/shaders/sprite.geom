#version 150
// Turns each point into a square of two triangles. OpenGL's own points may be limited to 64 pixels.

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
uniform vec4 screen;
in Sprite { flat vec4 tint; flat vec2 heading; flat float stretch; flat float side; } points[];
out Sprite { flat vec4 tint; flat vec2 heading; flat float stretch; flat float side; } square;
out vec2 spot;  // From (0, 0) at the top left to (1, 1).

void main() {
  vec4 middle = gl_in[0].gl_Position;
  for (int corner = 0; corner < 4; corner++) {
    square.tint = points[0].tint;
    square.heading = points[0].heading;
    square.stretch = points[0].stretch;
    square.side = points[0].side;
    spot = vec2(corner % 2, corner / 2);
    vec2 reach = vec2(2.0 * spot.x - 1.0, 1.0 - 2.0 * spot.y) * points[0].side / screen.xy;
    gl_Position = middle + vec4(reach * middle.w, 0.0, 0.0);
    EmitVertex();
  }
}
