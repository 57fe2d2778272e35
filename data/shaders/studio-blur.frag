#version 150
// VARIANT: Fieldbook defines SHOWN on this line for the last pass of the bloom, onto the canvas.

uniform sampler2D image;
uniform float strength;
uniform float faintest;  // What is fainter is left out, so that a clear background stays clear.
in vec2 place;
out vec4 pixel;

void main() {
  vec2 at = vec2(place.x, 1.0 - place.y), gap = 1.0 / vec2(textureSize(image, 0));
  vec3 sum = vec3(0.0);
  for (int i = -1; i <= 1; i++) {
    for (int j = -1; j <= 1; j++) {
      sum += texture(image, at + gap * vec2(i, j)).rgb * float((2 - abs(i)) * (2 - abs(j))) / 16.0;
    }
  }
  sum = clamp(sum * strength, 0.0, 1e4);
#ifdef SHOWN
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840))) - 0.5;
  sum = max(sum / (1.0 + sum) - faintest, 0.0);
  sum += grain / 255.0 * smoothstep(0.0, 0.004, sum);
#endif
  pixel = vec4(sum, 0.0);
}
