#version 150
// VARIANT: Fieldbook defines the form's name on this line.

in Sprite { flat vec4 tint; flat vec2 heading; flat float stretch; flat float side; };
#ifdef SQUARES
in vec2 spot;
#else
#define spot gl_PointCoord
#endif
out vec4 pixel;

void main() {
  vec2 offset = 2.0 * spot - 1.0;
  vec2 turned = vec2(dot(offset, heading), stretch * (offset.y * heading.x - offset.x * heading.y));
#ifdef TRIANGLE
  if (turned.x < -0.5 || abs(turned.y) > 0.577 * (1.0 - turned.x)) {
    discard;
  }
  pixel = vec4(tint.rgb, 1.0) * tint.a;
#else
  float inside = max(0.0, 1.0 - dot(turned, turned));
  float cover = tint.a * inside * inside;
  // Faint sprites add less than one step of brightness each. Noise makes that right on average.
  float grain = inside > 0.0 ? (fract(dot(spot, vec2(754.877, 569.840))) - 0.5) / 255.0 : 0.0;
#ifdef PUFF
  pixel = vec4(tint.rgb * (0.85 - 0.3 * offset.y), 1.0) * cover + grain;
#else
  pixel = vec4(tint.rgb * cover + grain, 0.0);  // An alpha of 0 adds light and hides nothing.
#endif
#endif
}
