#version 150
// With no graphics card, Fieldbook works out by itself what a fine mesh is like at each pixel
// (see SurfacePixels.java). This unpacks that, and then runs the material once for the pixel.

uniform isampler2D meshPixels;
uniform vec4 meshPicture;  // Its width and height, in pixels.
uniform mat4 meshView;
uniform mat4 meshFromClip;
uniform vec4 meshFill;
uniform float meshColored;

// These take the place of what mesh.vert would hand to the material.
vec3 place, facing, own, paint;
vec2 uv;
bool meshFrontFacing;

void meshMaterial();

void main() {
  ivec4 numbers = texelFetch(meshPixels, ivec2(gl_FragCoord.xy), 0);
  float depth = float(numbers.x >> 1) / 16777215.0;
  vec4 seen = meshFromClip * vec4(2.0 * vec3(gl_FragCoord.xy / meshPicture.xy, depth) - 1.0, 1.0);
  place = seen.xyz / seen.w;
  vec3 normal = (vec3((ivec3(numbers.y) >> ivec3(0, 10, 20)) & 1023) - 512.0) / 511.0;
  own = normal;  // Mesa 22 would drop this line if "own" were read here.
  facing = mat3(meshView) * normal;
  paint = mix(meshFill.rgb, vec3((ivec3(numbers.z) >> ivec3(16, 8, 0)) & 255) / 255.0, meshColored);
  uv = (vec2((ivec2(numbers.w) >> ivec2(0, 16)) & 65535) - 32768.0) * (4.0 / 32767.0);
  meshFrontFacing = (numbers.x & 1) == 1;
  meshMaterial();
  if (numbers.x < 0) {
    discard;
  }
  gl_FragDepth = depth;
}
