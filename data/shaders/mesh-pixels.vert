#version 150
// Rectangles round the pixels that a mesh covers, for mesh-pixels.frag.

uniform vec4 meshPicture;  // Its width and height, in pixels.

in float x, y;

void main() {
  gl_Position = vec4(2.0 * vec2(x, y) / meshPicture.xy - 1.0, 0.0, 1.0);
}
