#version 150
// Any field, with no mesh. The next line is replaced by the sketch's Java, as: float field(vec3 p).
// VARIANT

uniform mat4 camera;      // From the eye's space to the field's.
uniform vec4 lens;        // Half the view's width and height at distance 1; its size in pixels.
uniform vec4 color;       // The fill colour.
uniform float threshold;
in vec2 place;
out vec4 pixel;

const vec3 SUN = vec3(-0.45, 0.80, 0.40);
const float SHORTEST = 0.004;
const float LONGEST = 0.06;

// How far along a ray the surface is, or -1. A field need not be a distance, so a stride goes by
// the steepest slope seen so far, and the last one is halved until it is a hair long.
float march(vec3 from, vec3 ray, float along, float end) {
  float before = along, gap = threshold - field(from + ray * along), slope = 1.5;
  for (int i = 0; i < 400 && !(gap <= 0.0) && along < end; i++) {
    float last = gap;
    before = along;
    along = min(end, along + (gap > SHORTEST * slope ? min(gap / slope, LONGEST) : SHORTEST));
    gap = threshold - field(from + ray * along);
    slope = max(0.9 * slope + 0.15, 1.5 * abs(gap - last) / max(along - before, SHORTEST));
  }
  for (int i = 0; i < 7 && gap <= 0.0; i++) {
    float middle = 0.5 * (before + along);
    if (field(from + ray * middle) >= threshold) along = middle; else before = middle;
  }
  return gap <= 0.0 ? along : -1.0;
}

// Against the field's slope, from the four corners of a tiny tetrahedron. The cube's walls cap it.
vec3 normal(vec3 p) {
  vec3 slope = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    vec3 corner = 2.0 * vec3((i + 3 >> 1) & 1, (i >> 1) & 1, i & 1) - 1.0;
    slope += corner * field(p + 0.001 * corner);
  }
  vec3 wall = sign(p) * step(0.9999, abs(p));
  return normalize(wall == vec3(0.0) ? -slope + 1e-12 : wall);
}

void main() {
  vec3 eye = camera[3].xyz;
  vec3 ray = normalize(mat3(camera) * vec3((2.0 * place - 1.0) * vec2(lens.x, -lens.y), -1.0));
  vec3 middle = -eye / ray, reach = abs(1.0 / ray);
  vec3 enter = middle - reach, leave = middle + reach;
  float from = max(0.0, max(enter.x, max(enter.y, enter.z))), to = min(leave.x, min(leave.y, leave.z));
  float along = from < to ? march(eye, ray, from, to) : -1.0;
  pixel = vec4(0.0);
  if (along >= 0.0) {
    vec3 p = eye + ray * along, n = normal(p), base = color.rgb * color.rgb;
    // Hollows are darker: a little way out from one, the field has hardly fallen.
    float close = threshold - field(p + 0.01 * n), open = clamp((threshold - field(p + 0.12 * n)) / (12.0 * max(close, 1e-6)), 0.0, 1.0);
    float edge = max(0.0, 1.0 + dot(n, ray));
    vec3 light = vec3(1.5, 1.35, 1.15) * max(0.0, dot(n, SUN)) + vec3(0.30, 0.30, 0.45) * (1.0 + 0.5 * n.y) + 0.4 * edge * edge;
    float shine = pow(max(0.0, dot(reflect(ray, n), SUN)), 40.0);
    pixel = vec4(sqrt(1.0 - exp(-1.35 * (base * light + shine) * (0.25 + 0.75 * open))), 1.0);
  }
}
