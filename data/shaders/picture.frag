#version 150
// A picture over the whole window. It hides what was there, whatever its pixels' alpha.

uniform sampler2D image;
in vec2 place;
out vec4 pixel;

void main() {
  pixel = vec4(texture(image, place).rgb, 1.0);
}
