#version 150

uniform vec4 color;
in vec2 place;
out vec4 pixel;

void main() {
  vec2 offset = (place - vec2(0.5, 0.45)) * vec2(1.5, 1.1);
  // A little noise, under one step of brightness, keeps a dark gradient from showing bands.
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840))) - 0.5;
  pixel = vec4(color.rgb / (1.0 + 3.5 * dot(offset, offset)) + grain / 255.0, 1.0);
}
