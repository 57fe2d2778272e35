#version 150
// The same field as Blobs3D, with no mesh: each pixel walks along its ray to the surface.
// Save this file while Raymarch runs, and the picture changes.

uniform mat4 camera;      // From the eye's space to the balls'.
uniform vec4 lens;        // Half the view's width and height at distance 1; its size in pixels.
// VARIANT: with no graphics card, Fieldbook defines COUNT here. Loops of a known length are quicker.
#ifdef COUNT
const int count = COUNT;
#else
uniform int count;
#endif
uniform vec4 balls[64];   // Centre and radius; the radius of a negative ball is negative.
uniform vec4 colors[64];
uniform float threshold;
uniform float shadows;
uniform float gloss;
uniform float clearBackground;  // 1 under --alpha.
in vec2 place;
out vec4 pixel;

const vec3 SUN = vec3(-0.45, 0.80, 0.40);
const float FLOOR = -1.0;

// From afar, the balls act as one of this radius.
float together() {
  float sum = 1e-6;
  for (int i = 0; i < count; i++) {
    sum += balls[i].w * balls[i].w;
  }
  return sqrt(sum);
}

// How far it is safe to step: to that one ball's surface, and never into any single ball.
float gap(vec3 p, float radius) {
  float field = 0.0;
  float nearest = 1e9;
  for (int i = 0; i < count; i++) {
    vec3 offset = p - balls[i].xyz;
    float squared = dot(offset, offset);
    field += balls[i].w * abs(balls[i].w) / squared;
    nearest = min(nearest, squared);
  }
  return min(0.5 * sqrt(nearest), radius * (inversesqrt(max(field, 0.01)) - inversesqrt(threshold)));
}

// How much of the sun shows from a point: less, the nearer its ray passes to the surface.
float sunlight(vec3 p, float radius) {
  float light = 1.0;
  float along = 0.1;
  for (int i = 0; i < 12 && along < 2.2; i++) {
    float room = gap(p + SUN * along, radius);
    light = min(light, 0.5 + 5.0 * room / along);
    along += max(room, 0.09);
  }
  return mix(1.0, smoothstep(0.0, 1.0, light), shadows);
}

vec3 sky(vec3 ray) {
  return mix(vec3(0.008, 0.007, 0.028), vec3(0.30, 0.42, 0.85), smoothstep(0.0, 1.0, ray.y))
      + vec3(14.0, 12.5, 10.0) * smoothstep(0.955, 0.985, dot(ray, SUN));
}

vec3 blob(vec3 p, vec3 ray, float radius) {
  vec3 n = vec3(0.0);
  vec4 paint = vec4(0.0);
  for (int i = 0; i < count; i++) {
    vec3 offset = p - balls[i].xyz;
    float influence = balls[i].w * abs(balls[i].w) / dot(offset, offset);
    n += influence * offset / dot(offset, offset);
    paint += colors[i] * influence * influence;
  }
  n = normalize(n);
  vec3 base = paint.rgb * paint.rgb / (paint.a * paint.a);
  float sun = sunlight(p + 0.02 * n, radius);
  float edge = max(0.0, 1.0 + dot(n, ray));  // Rounding can leave it below 0, where pow is undefined.
  vec3 light = vec3(1.5, 1.35, 1.15) * sun * max(0.0, dot(n, SUN)) + vec3(0.24, 0.24, 0.38) * (1.0 + 0.5 * n.y);
  return base * (light + 0.5 * base * edge * edge) + gloss * sky(reflect(ray, n)) * (0.3 + 0.7 * sun) * (0.08 + pow(edge, 4.0));
}

vec3 background(vec3 eye, vec3 ray, float radius) {
  if (ray.y >= 0.0 || eye.y < FLOOR) {
    return sky(ray);
  }
  vec3 p = eye + ray * (FLOOR - eye.y) / ray.y;
  float pool = exp(-0.22 * dot(p.xz, p.xz));
  return sky(ray) + vec3(0.30, 0.24, 0.36) * pool * (pool > 0.01 ? sunlight(p, radius) : 1.0);
}

void main() {
  vec3 eye = camera[3].xyz;
  vec3 ray = normalize(mat3(camera) * vec3((2.0 * place - 1.0) * vec2(lens.x, -lens.y), -1.0));
  float radius = together();
  float pixelAngle = 2.0 * lens.y / lens.w;
  float along = max(0.0, length(eye) - 1.8);
  float nearest = 1e9;  // The closest that the ray comes, in pixels, which smooths the outline.
  float nearestAlong = 0.0;
  for (int i = 0; i < 64 && nearest > 0.05 && along < length(eye) + 1.8; i++) {
    float room = gap(eye + ray * along, radius);
    if (room < nearest * pixelAngle * along) {
      nearest = room / (pixelAngle * along);
      nearestAlong = along;
    }
    along += room * 0.6;
  }
  float cover = 1.0 - smoothstep(0.5, 3.0, nearest);
  vec3 light = cover < 1.0 ? background(eye, ray, radius) : vec3(0.0);
  if (cover > 0.0) {
    light = mix(light, blob(eye + ray * nearestAlong, ray, radius), max(cover, clearBackground));
  }
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840))) - 0.5;
  pixel = vec4(sqrt(1.0 - exp(-1.35 * light)) + grain / 255.0, 1.0) * mix(1.0, cover, clearBackground);
}
