#version 150
// VARIANT: Fieldbook defines the material's name on this line, and STUDIO for the full light.
// It defines TEXTURED if the mesh has a texture, and OWN_LIGHTS if the sketch has called lights().

uniform sampler2D image;
#ifdef TEXTURED
const float textured = 1.0;
#else
const float textured = 0.0;
#endif
uniform float lineWidth;  // In pixels.
uniform int lightCount;
uniform vec4 lightColor[8];  // w is 1 for ambient light.
uniform vec4 lightPlace[8];  // w is 0 for a direction.
in Point { vec3 place, facing, own, paint; vec2 uv; };
#ifdef WIREFRAME
noperspective in vec3 share;
#endif
out vec4 pixel;

// The full light is in studio-light.frag. What follows here is the plain one, which costs less.
vec3 studioLit(vec3 place, vec3 n, vec3 color, float gloss);
vec3 studioJelly(vec3 place, vec3 n, vec3 color);
vec3 studioMetal(vec3 place, vec3 n, vec3 color);
vec3 studioGlass(vec3 place, vec3 n, vec3 color, float index);
vec3 studioWater(vec3 place, vec3 n, vec3 color, float textured);
float studioSun(vec3 place, vec3 n);

const vec3 KEY = vec3(-0.48, 0.68, 0.55);
const vec3 RIM = vec3(0.80, 0.18, -0.57);

// Light adds up linearly and screens do not. Squaring is close enough to their curve.
vec3 shown(vec3 light) {
  return sqrt(1.0 - exp(-1.35 * light));
}

// The photographer's studio that shiny things mirror: a horizon, a softbox and two strips.
vec3 surroundings(vec3 ray) {
  vec3 floorLight = mix(vec3(0.02, 0.015, 0.035), vec3(0.42, 0.20, 0.12), 1.0 - smoothstep(-1.0, -0.15, ray.y));
  vec3 sky = mix(vec3(0.85, 0.72, 0.70), vec3(0.10, 0.17, 0.42), sqrt(max(ray.y, 0.0)));
  vec3 light = mix(floorLight, sky, smoothstep(-0.06, 0.03, ray.y));
  light += vec3(9.0, 8.4, 7.6) * smoothstep(0.925, 0.965, dot(ray, KEY));
  light += vec3(1.6, 2.8, 4.4) * smoothstep(0.84, 0.95, dot(ray, RIM));
  return light + vec3(1.8, 0.6, 1.3) * smoothstep(0.86, 0.98, dot(ray, vec3(-0.80, -0.30, -0.52)));
}

// Matt light: the sketch's own if it has called lights() or the like, else the studio's.
vec3 matt(vec3 n) {
#ifdef OWN_LIGHTS
  vec3 sum = vec3(0.0);
  for (int i = 0; i < lightCount; i++) {
    vec3 toward = normalize(lightPlace[i].xyz - place * lightPlace[i].w);
    sum += lightColor[i].rgb * max(lightColor[i].w, dot(n, toward));
  }
  return 1.5 * sum * sum;
#else
  float wrapped = max(0.0, (dot(n, KEY) + 0.35) / 1.35);
  return vec3(1.55, 1.42, 1.28) * wrapped * wrapped
      + mix(vec3(0.13, 0.07, 0.10), vec3(0.16, 0.20, 0.32), 0.5 + 0.5 * n.y)
      + vec3(0.30, 0.50, 0.85) * max(0.0, dot(n, RIM));
#endif
}

void main() {
  vec3 n = normalize(facing) * (gl_FrontFacing || textured == 0.0 ? 1.0 : -1.0);
  vec3 toEye = normalize(-place);
  float headOn = clamp(dot(n, toEye), 0.0, 1.0);
  float edge = 1.0 - headOn;
  float mirrored = 0.04 + 0.96 * edge * edge * edge * edge * edge;  // Schlick's Fresnel term.
  vec2 bent = uv;
#ifdef WATER
  bent += vec2(-own.x, own.y) * 0.055;  // A slope bends the view of what lies beneath.
#endif
  vec3 color = textured > 0.0 ? texture(image, bent).rgb : paint;
  vec3 base = color * color;

#if defined(STUDIO) && defined(JELLY)
  color = studioJelly(place, n, color);
#elif defined(STUDIO) && defined(CLAY)
  color = studioLit(place, n, color, 0.0);
#elif defined(STUDIO) && defined(CHROME)
  color = studioMetal(place, n, color);
#elif defined(STUDIO) && defined(GLASS)
  color = studioGlass(place, n, color, 1.5);
#elif defined(STUDIO) && defined(WATER) && defined(SHEET)
  color = studioWater(place, n, paint, textured);
#elif defined(STUDIO) && defined(WATER)
  color = studioGlass(place, n, mix(color, vec3(1.0), 0.7), 1.33);
#elif defined(GLASS)
  vec3 through = surroundings(refract(-toEye, n, 0.4)) * base * 0.6 + base * (0.05 + edge * edge);
  color = shown(through + surroundings(reflect(-toEye, n)) * (0.05 + mirrored));
#elif defined(JELLY)
  // Light scatters inside, so the shaded side glows in a deeper shade of the colour.
  vec3 inner = base * base * (0.18 + 0.75 * edge * edge + 0.35 * max(0.0, -n.y));
  color = shown(base * matt(n) + inner + surroundings(reflect(-toEye, n)) * (0.03 + 0.9 * mirrored));
#elif defined(CLAY)
  color = shown(mix(base, vec3(0.6), 0.06) * matt(n) * (1.0 - 0.25 * edge));
#elif defined(CHROME)
  color = shown(surroundings(reflect(-toEye, n)) * mix(mix(base, vec3(0.9), 0.6), vec3(1.0), mirrored));
#elif defined(TOON)
  float lit = dot(n, KEY);
#ifdef STUDIO
  lit = min(lit, 2.2 * studioSun(place, n) - 1.2);
#endif
  float soft = fwidth(lit) + 1e-6;  // smoothstep is undefined unless its first edge is the lower.
  float bands = 0.52 + 0.24 * smoothstep(-soft, soft, lit - 0.1) + 0.24 * smoothstep(-soft, soft, lit - 0.6);
  color = mix(color * bands, vec3(1.0), smoothstep(-soft, soft, lit - 0.975));
  color = mix(vec3(0.05, 0.03, 0.09), color, smoothstep(-1.0, 1.0, (headOn - 0.3) / fwidth(headOn)));
#elif defined(NORMALS)
  color = 0.5 + 0.5 * normalize(own);
#elif defined(WIREFRAME)
  // A share divided by its change from pixel to pixel is the distance to an edge, in pixels.
  vec3 away = share / sqrt(dFdx(share) * dFdx(share) + dFdy(share) * dFdy(share) + 1e-12);
  float line = clamp(0.5 + lineWidth / 2.0 - min(away.x, min(away.y, away.z)), 0.0, 1.0);
  color = mix(color * 0.14 * headOn, mix(color, vec3(1.0), 0.25) * (0.55 + 0.45 * headOn), line);
#elif defined(WATER)
  vec3 ray = reflect(-toEye, n);
  float sun = max(0.0, dot(ray, normalize(vec3(-0.25, 0.80, 0.35))));
  vec3 sky = mix(vec3(0.75, 0.88, 1.1), vec3(0.20, 0.40, 0.9), clamp(ray.z, 0.0, 1.0));
  // Slopes that face the lamp gather its light on the floor.
  float gathered = textured > 0.0 ? 1.25 + 1.3 * dot(own.xy, vec2(0.45, -0.75)) : 0.35 + 0.6 * matt(n).g;
  color = shown(mix(base * max(gathered, 0.25), sky, mirrored) + vec3(3.0, 2.8, 2.4) * pow(sun, 160.0) + 0.10 * pow(sun, 14.0));
#endif
  pixel = vec4(color, 1.0);
#ifdef SLICE
  pixel *= 0.72;
#endif
}
