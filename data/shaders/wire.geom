#version 150
// Tells each pixel where in its triangle it lies, so that mesh.frag can draw edges of any width.
// OpenGL's own lines may be limited to one pixel, which is lost on a projector.

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in Point { vec3 place, facing, own, paint; vec2 uv; } corners[];
out Point { vec3 place, facing, own, paint; vec2 uv; } point;
noperspective out vec3 share;  // Each part is 1 at one corner, and 0 along the opposite edge.

void main() {
  for (int i = 0; i < 3; i++) {
    point.place = corners[i].place;
    point.facing = corners[i].facing;
    point.own = corners[i].own;
    point.paint = corners[i].paint;
    point.uv = corners[i].uv;
    share = vec3(i == 0, i == 1, i == 2);
    gl_Position = gl_in[i].gl_Position;
    EmitVertex();
  }
}
