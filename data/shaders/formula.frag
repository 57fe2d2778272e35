#version 150
// Any field, with no mesh. The line VARIANT is replaced by the sketch's Java, as float field(vec3 p).
// That also gives vec3 fieldAlong(vec3 p, vec3 reach), its bounds from p - reach to p + reach.
// VARIANT

uniform mat4 camera;      // From the eye's space to the field's.
uniform vec4 lens;        // Half the view's width and height at distance 1; its size in pixels.
uniform vec4 color;       // The fill colour.
uniform float threshold;
in vec2 place;
out vec4 pixel;

const vec3 SUN = vec3(-0.45, 0.80, 0.40);
const float HAIR = 2e-5;   // Floats cannot tell places apart that are much closer than this.
const int MOST_STEPS = 2000;

// How far along a ray the surface is, or -1. The ray passes over only what the field's bounds prove
// to be empty. Where they leave doubt it takes one sample, a hair further on, and a shorter stride.
float march(vec3 from, vec3 ray, float along, float end) {
  float stride = 0.25;
  for (int i = 0; i < MOST_STEPS && along < end; i++) {
    stride = min(stride, end - along + HAIR);
    vec3 bounds = fieldAlong(from + ray * (along + 0.5 * stride), ray * (0.5 * stride));
    // The field stays under a straight line, which is this far above the threshold at each end.
    float first = bounds.x - bounds.y + bounds.z - threshold, last = first + 2.0 * bounds.y;
    if (first < 0.0 && last < 0.0) {
      along += stride;
      stride *= 1.6;
    } else {
      // A ray that has made no headway for hundreds of steps must hurry, or it would never end.
      float hair = HAIR * exp2(max(0.0, float(i - MOST_STEPS / 2) / 80.0));
      along += hair + (first < 0.0 ? stride * first / (first - last) : 0.0);
      if (field(from + ray * along) >= threshold) return along;
      stride = max(hair, stride * (first < 0.0 ? min(0.6, 2.0 * bounds.z / bounds.y) : 0.35));
    }
  }
  return -1.0;
}

// Against the field's slope, from the four corners of a tiny tetrahedron. That stands a little in
// front of the surface, so that it does not reach through a thin wall. The cube's walls cap it.
vec3 normal(vec3 p, vec3 ray) {
  vec3 slope = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    vec3 corner = 2.0 * vec3((i + 3 >> 1) & 1, (i >> 1) & 1, i & 1) - 1.0;
    slope += corner * field(p - 0.001 * ray + 0.0004 * corner);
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
    vec3 p = eye + ray * along, n = normal(p, ray), base = color.rgb * color.rgb;
    // Hollows are darker: a little way out from one, the field has hardly fallen.
    float close = threshold - field(p + 0.01 * n), open = clamp((threshold - field(p + 0.12 * n)) / (12.0 * max(close, 1e-6)), 0.0, 1.0);
    float edge = max(0.0, 1.0 + dot(n, ray));
    vec3 light = vec3(1.5, 1.35, 1.15) * max(0.0, dot(n, SUN)) + vec3(0.30, 0.30, 0.45) * (1.0 + 0.5 * n.y) + 0.4 * edge * edge;
    float shine = pow(max(0.0, dot(reflect(ray, n), SUN)), 40.0);
    pixel = vec4(sqrt(1.0 - exp(-1.35 * (base * light + shine) * (0.25 + 0.75 * open))), 1.0);
  }
}
