#version 150
// VARIANT: Fieldbook defines QUICK on this line while frames are slow,
// and OWN_LIGHTS if the sketch has called lights().
// The studio's light. This is linked to every material, which declares the functions that it calls.
// Places and normals are in the eye's space: x right, y up, z toward the viewer.

struct Studio {
  mat4 toMesh, fromMesh, projection, toShadow;
  vec4 volume;    // The middle of the occupancy grid in the mesh's space, and half its side.
  vec4 key;       // The way to the main lamp; w is the shadow map's reach.
  vec4 backdrop;  // Its colour; w is 1 if the background is to be clear.
  vec4 pool;      // A sheet's half width and half height, and the water's depth.
  float shadows, occlusion, exposure, environment;
  float glowing;  // 1 while the bloom is drawn.
  int lightCount;
  vec4 lightColor[8], lightPlace[8];
};
uniform Studio studio;
uniform sampler2D studioImage, studioShadows, studioBehind, studioCaustics;
uniform sampler3D studioVolume;  // How much of the space round a point is solid: sharp, then ever more blurred.

vec3 studioLinear(vec3 color) {
  return pow(max(color, 0.0), vec3(2.2));
}

// As on film: a toe, a long shoulder, and colours that pale toward white as they burn out.
vec3 studioShown(vec3 light) {
  light = max(light, 0.0) * studio.exposure;
  float peak = max(light.r, max(light.g, light.b)) + 1e-5;
  if (studio.glowing > 0.0) {
    return light * min(peak, 12.0) / peak * (0.08 + 0.92 * smoothstep(0.8, 2.5, peak));
  }
  vec4 all = vec4(light, peak);
  all = all * (all + 0.05) / (all * (all + 0.14) + 0.17);
  vec3 toned = mix(light / peak * all.w, all.rgb, 0.3 + 0.7 * smoothstep(0.8, 4.0, peak));
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840))) - 0.5;
  return pow(toned, vec3(1.0 / 2.2)) + grain / 255.0;
}

// A glowing rectangle round a direction, with edges as soft as the surface is rough.
float studioPanel(vec3 ray, vec3 toward, vec2 size, float soft) {
  vec3 across = normalize(cross(vec3(0.001, 1.0, 0.0), toward));
  float ahead = dot(ray, toward);
  vec2 at = vec2(dot(ray, across), dot(ray, cross(toward, across))) / max(ahead, 1e-3);
  float outside = length(max(abs(at) - size, 0.0));
  return step(0.0, ahead) * (1.0 - smoothstep(0.0, soft, outside)) * (1.0 + 0.5 * clamp(at.y / size.y, -1.0, 1.0));
}

// What lies round the scene, without its main lamp.
vec3 studioSky(vec3 ray, float soft) {
  float up = sqrt(max(ray.y, 0.0)), above = smoothstep(-soft, soft, ray.y + 0.03);
  if (studio.environment > 1.5) {  // Daylight.
    return mix(vec3(0.16, 0.14, 0.10) * (1.3 + ray.y), mix(vec3(1.3, 1.35, 1.4), vec3(0.16, 0.38, 0.95), up), above);
  } else if (studio.environment > 0.5) {  // A sunset.
    vec3 sky = mix(mix(vec3(2.2, 0.75, 0.2), vec3(0.75, 0.2, 0.35), min(1.0, 1.8 * up)), vec3(0.06, 0.09, 0.35), up * up);
    return mix(vec3(0.05, 0.025, 0.04), sky * (1.0 - 0.4 * ray.x), above);
  }
  vec3 room = studioLinear(studio.backdrop.rgb);
  vec3 light = mix(room * 1.2 + vec3(0.20, 0.12, 0.09) * ray.y * ray.y, room + mix(vec3(0.50, 0.45, 0.48), vec3(0.05, 0.08, 0.18), up), above);
  light += vec3(1.6, 2.5, 3.8) * studioPanel(ray, vec3(0.84, 0.20, -0.50), vec2(0.16, 0.9), soft + 0.08);
  light += vec3(2.4, 1.2, 0.9) * studioPanel(ray, vec3(-0.86, 0.0, -0.51), vec2(0.10, 0.8), soft + 0.08);
  return light + vec3(0.9) * studioPanel(ray, vec3(0.72, 0.25, 0.65), vec2(0.06, 0.3), soft + 0.05);
}

vec3 studioLamp() {
  return abs(studio.environment - 1.0) < 0.5 ? vec3(1.0, 0.72, 0.48) : vec3(1.0, 0.94, 0.86);
}

vec3 studioMirrored(vec3 ray, float soft, float sun) {
  float lamp = studioPanel(ray, studio.key.xyz, vec2(0.26, 0.18), soft + 0.06) / (1.0 + 6.0 * soft);
  return studioSky(ray, soft) + 15.0 * sun * lamp * studioLamp();
}

// How much of the lamp a place sees, past the meshes drawn after number `after`. A shadow is
// softer the farther it falls, so the casters are found first, and their distance sets the blur.
float studioSunPast(vec3 place, vec3 n, float after) {
#ifndef QUICK
  vec3 at = (studio.toShadow * vec4(place + n * 0.005 * studio.key.w, 1.0)).xyz * vec3(0.5, 0.5, 1.5) + 0.5;
  vec3 tilt = mat3(studio.toShadow) * n * vec3(1.0, 1.0, 3.0);
  vec2 slope = tilt.xy / max(-tilt.z, 0.3 * length(tilt));
  float turn = 6.2832 * fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840)));
  const mat2 golden = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
  vec2 way = vec2(cos(turn), sin(turn)), found = vec2(0.0);
  for (int i = 0; i < 14 && studio.shadows > 0.0; i++, way = golden * way) {
    vec2 offset = way * 0.045 * float(i) / 13.0;
    vec2 caster = textureLod(studioShadows, at.xy + offset, 0.0).rg;
    float gap = at.z + dot(slope, offset) - caster.x;
    found += gap > 0.001 + 0.3 * length(offset) && caster.y >= after + 1.0 ? vec2(gap, 1.0) : vec2(0.0);
  }
  if (found.y > 0.0) {
    float blur = clamp(0.13 * found.x / found.y, 0.0015, 0.04), hidden = 0.0;
    // A narrow edge needs fewer samples, and so does the bloom, which is blurred anyway.
    float samples = studio.glowing > 0.0 ? 4.0 : floor(clamp(2000.0 * blur, 16.0, 40.0));
    for (float i = 0.5; i < samples; i++, way = golden * way) {
      vec2 offset = way * blur * pow(i / samples, 0.62);
      vec2 caster = textureLod(studioShadows, at.xy + offset, 0.0).rg;
      float gap = at.z + dot(slope, offset) - caster.x - 0.3 * length(offset);
      hidden += caster.y >= after + 1.0 ? smoothstep(0.0, 0.004, gap) * fract(caster.y) : 0.0;
    }
    vec2 border = abs(at.xy - 0.5);
    return 1.0 - studio.shadows * hidden / samples * (1.0 - smoothstep(0.44, 0.5, max(border.x, border.y)));
  }
#endif
  return 1.0;
}

float studioSun(vec3 place, vec3 n) {
  return studioSunPast(place, n, -1.0);
}

// The grid runs from 0 to 1.
vec3 studioInGrid(vec3 place) {
  return ((studio.toMesh * vec4(place, 1.0)).xyz - studio.volume.xyz) / studio.volume.w * 0.5 + 0.5;
}

vec4 studioSolid(vec3 at) {
  vec3 border = abs(at - 0.5);
  return textureLod(studioVolume, at, 0.0) * (1.0 - smoothstep(0.46, 0.5, max(border.x, max(border.y, border.z))));
}

// Just outside a flat wall, little of the space is solid. In a crease or a hollow, much is.
float studioOpen(vec3 place, vec3 n) {
#ifdef QUICK
  return 1.0;
#else
  vec3 at = studioInGrid(place), away = normalize(mat3(studio.toMesh) * n);
  float shut = 1.0 * max(0.0, studioSolid(at + 0.024 * away).g - 0.07)
      + 1.7 * max(0.0, studioSolid(at + 0.055 * away).b - 0.05)
      + 1.7 * max(0.0, studioSolid(at + 0.11 * away).a - 0.04);
  return exp(-2.0 * studio.occlusion * shut);
#endif
}

// How far a ray runs through the solid before it first leaves, in sides of the grid.
// `stride` is the length of a step, in about cells of the grid.
float studioThickness(vec3 place, vec3 ray, float stride) {
  vec3 at = studioInGrid(place), way = normalize(mat3(studio.toMesh) * ray);
  float sum = 0.0, within = 1.0;
  stride *= studio.glowing > 0.0 ? 2.0 : 1.0;
  for (float i = 0.5 + 0.5 * stride; i < 35.5 && within > 0.02; i += stride) {
    float solid = studioSolid(at + way * 0.011 * i).g;
    within = min(within, smoothstep(0.0, 0.6, solid + 0.5 / (i * i)));
    sum += 0.011 * stride * within;
  }
  return sum;
}

// Matt light: the sketch's own if it has called lights() or the like, else the studio's.
vec3 studioDiffuse(vec3 place, vec3 n, float sun, float open, float wrap) {
#ifdef OWN_LIGHTS
  vec3 sum = vec3(0.0);
  for (int i = 0; i < studio.lightCount; i++) {
    vec3 toward = normalize(studio.lightPlace[i].xyz - place * studio.lightPlace[i].w);
    float seen = dot(toward, studio.key.xyz) > 0.8 ? sun : open;
    sum += studio.lightColor[i].rgb * (studio.lightColor[i].w > 0.0 ? sqrt(open) : seen * max(0.0, dot(n, toward)));
  }
  return 1.2 * sum * sum;
#else
  float facing = max(0.0, (dot(n, studio.key.xyz) + wrap) / (1.0 + wrap));
  vec3 ambient = 0.5 * (studioSky(normalize(n + vec3(0.0, 0.4, 0.0)), 1.6) * 0.35 + vec3(0.20, 0.19, 0.23) * (1.0 + 0.45 * n.y));
  vec3 rim = vec3(0.25, 0.42, 0.75) * max(0.0, dot(n, vec3(0.84, 0.20, -0.50)));
  return 1.35 * studioLamp() * facing * sun * (0.4 + 0.6 * open) + (ambient + rim) * open;
#endif
}

// Schlick's form of Fresnel's law: any surface mirrors more toward its edge.
float studioFresnel(vec3 ray, vec3 n, float headOn) {
  return headOn + (1.0 - headOn) * pow(1.0 - clamp(-dot(ray, n), 0.0, 1.0), 5.0);
}

// A colour under the studio's light, from matt (gloss 0) to lacquered (1).
vec3 studioLit(vec3 place, vec3 n, vec3 color, float gloss) {
  vec3 ray = normalize(place), base = studioLinear(color);
  float sun = studioSun(place, n), open = studioOpen(place, n);
  // Light that bounces about in a hollow takes the surface's colour twice.
  vec3 light = base * (studioDiffuse(place, n, sun, open, 0.12) + 0.35 * base * (1.0 - open) * sqrt(open));
  vec3 mirrored = studioMirrored(reflect(ray, n), mix(0.9, 0.02, gloss), sun) * open;
  return studioShown(light + mirrored * studioFresnel(ray, n, 0.04) * (0.15 + 0.85 * gloss));
}

vec3 studioMetal(vec3 place, vec3 n, vec3 color) {
  vec3 ray = normalize(place), bounced = reflect(ray, n), tint = mix(studioLinear(color), vec3(0.9), 0.4);
  float sun = studioSun(place, n), open = studioOpen(place, n);
  // Where the mirrored ray meets the mesh again, it shows more metal, and not the sky.
  vec3 at = studioInGrid(place), way = normalize(mat3(studio.toMesh) * bounced);
  float met = 0.0;
  for (int i = 2; i < 14; i++) {
    met = max(met, studioSolid(at + way * 0.024 * float(i) + 0.012 * normalize(mat3(studio.toMesh) * n)).g);
  }
  vec3 light = mix(1.9 * studioMirrored(bounced, 0.03, sun) + 0.04, tint * 0.5 * studioSky(n, 0.8), 0.9 * min(1.0, studio.occlusion) * smoothstep(0.3, 0.7, met));
  return studioShown(light * mix(tint, vec3(1.0), studioFresnel(ray, n, 0.0)) * (0.4 + 0.6 * open));
}

// What was on the canvas before this mesh, where a place shows.
vec3 studioBehindAt(vec3 place) {
  vec4 seen = studio.projection * vec4(place.xy, min(place.z, -0.05), 1.0);
  vec4 behind = textureLod(studioBehind, vec2(0.5, -0.5) * seen.xy / seen.w + 0.5, 0.0);
  vec3 light = studioLinear(behind.rgb);
  return light * 0.75 + 0.2 * sqrt(light) + 0.6 * light * light * light;  // Roughly undoes studioShown.
}

// Follows a ray into the solid and out again, bent at both walls. w is the length of its way inside.
vec4 studioThrough(vec3 place, vec3 n, float index, float soft, float stride) {
  vec3 inner = refract(normalize(place), n, 1.0 / index);
  float side = 2.0 * studio.volume.w * length(studio.fromMesh[0].xyz), thick = studioThickness(place, inner, stride);
  vec3 far = place + inner * thick * side, at = studioInGrid(far);
  vec2 nudge = vec2(0.025, 0.0);
  vec3 inward = vec3(
      studioSolid(at + nudge.xyy).b - studioSolid(at - nudge.xyy).b,
      studioSolid(at + nudge.yxy).b - studioSolid(at - nudge.yxy).b,
      studioSolid(at + nudge.yyx).b - studioSolid(at - nudge.yyx).b);
  // The far wall is leaned toward the ray, so that none is trapped inside.
  vec3 wall = normalize(mat3(studio.fromMesh) * inward / length(studio.fromMesh[0].xyz) / (length(inward) + 0.05) - 0.6 * inner);
  float cosine = -dot(inner, wall);
  vec3 outer = normalize(index * inner + (index * cosine - sqrt(max(0.0, 1.0 - index * index * (1.0 - cosine * cosine)))) * wall);
  float turned = 1.0 - dot(outer, normalize(place));
  vec3 light = studioBehindAt(far + outer * 0.25 * side) + studioMirrored(outer, soft, 1.0) * smoothstep(0.0, 0.7, turned);
  // The far wall mirrors the lamps too, upside down.
  light += 0.12 * studioMirrored(reflect(inner, wall), soft + 0.1, 1.0);
  return vec4(light, thick);
}

vec3 studioGlass(vec3 place, vec3 n, vec3 color, float index) {
  vec3 ray = normalize(place), tint = mix(studioLinear(color), vec3(1.0), 0.06);
  float sun = studioSun(place, n), open = studioOpen(place, n);
  vec4 through = studioThrough(place, n, index, 0.05, 1.0);
  // The lamp's light gathers on the side away from it, as it does in a drop.
  float gathered = pow(max(0.0, 0.5 + 0.5 * dot(normalize(n - 0.9 * dot(n, ray) * ray), -studio.key.xyz)), 4.0) * (1.0 + dot(n, ray) * dot(n, ray) * dot(n, ray));
  vec3 light = (through.rgb + tint * (0.04 + 1.6 * gathered) * open) * pow(tint, vec3(0.12 + 3.5 * through.w));
  return studioShown(mix(light, studioMirrored(reflect(ray, n), 0.015, sun) * (0.4 + 0.6 * open), studioFresnel(ray, n, 0.07)));
}

vec3 studioJelly(vec3 place, vec3 n, vec3 color) {
  vec3 ray = normalize(place), base = studioLinear(color), deep = base / max(max(base.r, base.g), max(base.b, 0.05));
  float sun = studioSun(place, n), open = studioOpen(place, n);
  vec4 through = studioThrough(place, n, 1.3, 0.3, 2.0);
  // Light that has come through the body has a deeper shade of its colour, the thicker that is.
  float toLamp = studioThickness(place, normalize(studio.key.xyz - 0.8 * n), 2.0);
  vec3 glow = base * pow(deep + 0.002, vec3(0.25 + 2.5 * toLamp)) * (0.08 + 1.8 * exp(-9.0 * toLamp) * pow(0.5 - 0.48 * dot(n, studio.key.xyz), 2.0)) * (0.35 + 0.65 * open);
  vec3 cloudy = 0.85 * base * studioDiffuse(place, n, mix(sun, 1.0, 0.15), open, 0.3) + glow;
  vec3 light = mix(cloudy, 1.3 * glow + through.rgb * sqrt(deep), 0.7 * exp(-9.0 * through.w));
  return studioShown(light + studioMirrored(reflect(ray, n), 0.03, sun) * open * studioFresnel(ray, n, 0.05));
}

// A sheet as the surface of a pool, whose bottom and walls carry the texture. Its z is up.
vec3 studioWater(vec3 place, vec3 facing, vec3 color, float textured) {
  vec3 at = (studio.toMesh * vec4(place, 1.0)).xyz, n = normalize(mat3(studio.toMesh) * facing);
  vec3 ray = normalize(mat3(studio.toMesh) * place);
  ray.z = -abs(ray.z);
  n *= sign(n.z + 1e-6);
  vec3 down = refract(ray, n, 0.75);
  vec3 reach = (vec3(sign(down.xy + 1e-9) * studio.pool.xy, -studio.pool.z) - at) / vec3(down.xy + 1e-9, min(down.z, -0.05));
  float way = max(0.0, min(reach.z, min(reach.x, reach.y)));
  vec3 hit = at + down * way;
  float onWall = clamp((hit.z + studio.pool.z) / studio.pool.z, 0.0, 1.0);
  // A wall carries the picture on, mirrored, as if it were folded up from the bottom.
  vec2 unfolded = hit.xy + (reach.x < reach.y ? vec2(sign(down.x), 0.0) : vec2(0.0, sign(down.y))) * onWall * studio.pool.z;
  vec2 uv = unfolded / studio.pool.xy * vec2(0.5, -0.5) + 0.5;
  vec3 bottom = studioLinear(mix(color, texture(studioImage, uv).rgb, textured));
  // Red bends least and blue most, so each finds its caustic a little apart.
  vec2 lit = unfolded / studio.pool.xy * 0.5 + 0.5, apart = vec2(0.0009, -0.0012);
  vec3 caustic = vec3(texture(studioCaustics, lit - apart).r, texture(studioCaustics, lit).r, texture(studioCaustics, lit + apart).r);
  vec2 toWall = studio.pool.xy - abs(hit.xy);
  float corner = 1.0 - 0.55 * exp(-14.0 * (min(toWall.x, toWall.y) + onWall * studio.pool.z));
  float sun = studioSun(place, facing);
  vec3 light = bottom * corner * (0.22 + 0.85 * (1.0 - 0.5 * smoothstep(0.0, 0.02, onWall)) * sun * min(caustic, 7.0) * vec3(1.0, 0.97, 0.9));
  light = light * exp(-way * vec3(0.7, 0.3, 0.12)) + vec3(0.0, 0.02, 0.035) * way;
  vec3 bounced = reflect(ray, n);
  vec3 sky = mix(vec3(1.5, 1.7, 1.9), vec3(0.25, 0.55, 1.2), sqrt(abs(bounced.z)));
  float glint = max(0.0, dot(bounced, normalize(vec3(-0.25, 0.55, 0.80))));
  sky += sun * studioLamp() * (160.0 * smoothstep(0.9965, 0.9992, glint) + 3.0 * pow(glint, 40.0));
  return studioShown(mix(light, sky, studioFresnel(ray, n, 0.02)));
}

// A pool of light in the backdrop's colour, which fades into it. On a clear background, only its shadows.
vec4 studioFloor(vec3 place, vec3 n, vec2 fromMiddle) {
  float fade = exp(-16.0 * dot(fromMiddle, fromMiddle)) * (1.0 - smoothstep(0.7, 1.0, length(fromMiddle)));
  float lit = (0.3 + 0.7 * studioSun(place, n)) * studioOpen(place, n);
  vec3 room = studioLinear(studio.backdrop.rgb), base = max(room, min(3.6 * room + 0.035 * studioLamp(), 0.6));
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840))) - 0.5;
  vec4 shade = vec4(0.0, 0.0, 0.0, (1.0 - pow(lit, 1.0 / 1.7)) * (1.0 - smoothstep(0.7, 1.0, length(fromMiddle))));
  vec4 ground = vec4(pow(base, vec3(1.0 / 2.2)), 1.0) * fade * (1.0 - studio.backdrop.w);
  return shade + ground * (1.0 - shade.a) + vec4(vec3(grain / 255.0 * ground.a), 0.0);
}
