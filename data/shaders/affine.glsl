// Affine arithmetic along a stretch of a ray. A value is vec3(middle, rise, error): at the place u,
// which runs from -1 at the start to 1 at the end, it is within error of middle + u * rise.

const vec3 AFFINE_UNKNOWN = vec3(0.0, 0.0, 1e9);

float affineRadius(vec3 a) { return abs(a.y) + a.z; }
float affineLow(vec3 a) { return a.x - affineRadius(a); }
float affineHigh(vec3 a) { return a.x + affineRadius(a); }
vec3 affineBetween(float a, float b) { return vec3(0.5 * (a + b), 0.0, 0.5 * abs(b - a)); }
vec3 affineScale(vec3 a, float factor) { return a * vec3(factor, factor, abs(factor)); }

// A straight line of a, and a curve that lies from 0 to bulge above that line.
vec3 affineLine(vec3 a, float slope, float offset, float bulge) {
  return affineScale(a, slope) + vec3(offset + 0.5 * bulge, 0.0, 0.5 * abs(bulge));
}

vec3 affineMultiply(vec3 a, vec3 b) {
  float error = abs(a.x) * b.z + abs(b.x) * a.z + affineRadius(a) * affineRadius(b);
  return vec3(a.x * b.x, a.x * b.y + b.x * a.y, min(error, 1e18));
}

vec3 affineSquare(vec3 a) {
  float radius = min(affineRadius(a), 1e9);
  return affineLine(a, 2.0 * a.x, -a.x * a.x, radius * radius);
}

vec3 affineDivide(vec3 a, vec3 b) {
  float radius = affineRadius(b), nearest = abs(b.x) - radius, inverse = 1.0 / b.x;
  float bulge = radius * radius * inverse * abs(inverse) / nearest;
  return nearest > 0.0 ? affineMultiply(a, affineLine(b, -inverse * inverse, 2.0 * inverse, bulge)) : AFFINE_UNKNOWN;
}

vec3 affineRemainder(vec3 a, vec3 b) {
  vec3 times = affineDivide(a, b);
  return a + affineScale(affineMultiply(b, affineBetween(trunc(affineLow(times)), trunc(affineHigh(times)))), -1.0);
}

// The chord between the ends of the range. The root lies above it.
vec3 affineSqrt(vec3 a) {
  float low = sqrt(max(affineLow(a), 0.0)), high = sqrt(max(affineHigh(a), 0.0));
  float slope = 1.0 / max(low + high, 1e-12);
  return affineLine(a, slope, low * high * slope, 0.25 * (high - low) * (high - low) * slope);
}

// max(a, b) is b + max(a - b, 0), which lies below its chord.
vec3 affineMax(vec3 a, vec3 b) {
  vec3 gap = a + affineScale(b, -1.0);
  float low = affineLow(gap), high = affineHigh(gap), share = high / (high - low);
  return low >= 0.0 ? a : high <= 0.0 ? b : mix(b, a, share) - 0.5 * low * share * vec3(1.0, 0.0, 1.0);
}

vec3 affineMin(vec3 a, vec3 b) { return affineScale(affineMax(affineScale(a, -1.0), affineScale(b, -1.0)), -1.0); }
vec3 affineAbs(vec3 a) { return affineMax(a, affineScale(a, -1.0)); }
vec3 affineSign(vec3 a) { return affineBetween(affineLow(a) < 0.0 ? -1.0 : 1.0, affineHigh(a) < 0.0 ? -1.0 : 1.0); }

// A sine or a cosine, given its value and its slope at the middle: Taylor's formula.
vec3 affineWave(vec3 a, float value, float slope) {
  float radius = affineRadius(a), bulge = -0.25 * value * radius * radius;
  float error = abs(slope) * a.z + abs(bulge) + radius * radius * radius / 6.0;
  return radius < 1.3 ? vec3(value + bulge, slope * a.y, error) : vec3(0.0, 0.0, 1.0);
}

// atan(y, x) jumps along the negative x axis. Elsewhere it bends by at most 1 / distance squared.
vec3 affineAngle(vec3 y, vec3 x) {
  vec2 middle = vec2(x.x, y.x), radius = vec2(affineRadius(x), affineRadius(y));
  vec2 nearest = max(abs(middle) - radius, 0.0), slope = vec2(-y.x, x.x) / dot(middle, middle);
  float bend = 0.5 * dot(radius, radius) / dot(nearest, nearest);
  vec3 tangent = vec3(atan(y.x, x.x), slope.x * x.y + slope.y * y.y, dot(abs(slope), vec2(x.z, y.z)) + bend);
  return (nearest.y > 0.0 || affineLow(x) > 0.0) && bend < 3.0 ? tangent : vec3(0.0, 0.0, 3.1416);
}

// A power has its extremes at the ends of the two ranges, or where its base is 0.
vec3 affinePower(vec3 a, vec3 b) {
  float low = affineLow(a), high = affineHigh(a), nearZero = clamp(0.0, low, high);
  vec3 first = vec3(power(low, affineLow(b)), power(high, affineLow(b)), power(nearZero, affineLow(b)));
  vec3 last = vec3(power(low, affineHigh(b)), power(high, affineHigh(b)), power(nearZero, affineHigh(b)));
  vec3 least = min(first, last), most = max(first, last);
  vec3 range = affineBetween(min(least.x, min(least.y, least.z)), max(most.x, max(most.y, most.z)));
  return b == vec3(2.0, 0.0, 0.0) ? affineSquare(a) : nearZero == 0.0 && affineLow(b) < 0.0 ? AFFINE_UNKNOWN : range;
}

vec3 affineEqual(vec3 a, vec3 b) {
  float radius = affineRadius(a) + affineRadius(b);
  return affineBetween(float(a.x == b.x && radius == 0.0), float(abs(a.x - b.x) <= radius));
}

// If the test could go either way, this holds both.
vec3 affineSelect(vec3 test, vec3 a, vec3 b) {
  vec3 both = vec3(0.5 * (a.xy + b.xy), max(a.z, b.z) + 0.5 * (abs(a.x - b.x) + abs(a.y - b.y)));
  return affineLow(test) > 0.5 ? a : affineHigh(test) < 0.5 ? b : both;
}

// For operations on whole numbers, which are known only where their operands do not change.
vec3 affineIfSteady(float value, vec3 a, vec3 b) {
  return affineRadius(a) + affineRadius(b) == 0.0 ? vec3(value, 0.0, 0.0) : AFFINE_UNKNOWN;
}
