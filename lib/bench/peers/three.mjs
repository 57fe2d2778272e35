// Times reset, addBall and update of the three.js MarchingCubes addon.
// Usage: node three.mjs SCENE SAMPLES
// For each line of input, a number of seconds, it works that long and prints the mean milliseconds.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { MeshBasicMaterial } from 'three';
import { MarchingCubes } from 'three/addons/objects/MarchingCubes.js';

const { balls } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const samples = Number(process.argv[3]);
const cubes = new MarchingCubes(samples, new MeshBasicMaterial(), false, false, 1_000_000);

// The addon's field is max(0, strength / d² - subtract), which cuts the tail off and so is less work
// than ours. The strength gives a lone ball its radius r.
const subtract = 12;
const unit = (samples - 1) / (2 * samples);
cubes.isolation = 80;

for await (const seconds of createInterface({ input: process.stdin })) {
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < seconds * 1e3; frames++) {
    cubes.reset();
    for (const { x, y, z, r } of balls) {
      const strength = (cubes.isolation + subtract) * (r * unit) ** 2;
      cubes.addBall((x + 1) * unit, (y + 1) * unit, (z + 1) * unit, strength, subtract);
    }
    cubes.update();
  }
  console.log((performance.now() - start) / frames);
}
