// Times Manifold's levelSet on one of the first three fields of Formulas.java.
// Usage: node manifold.mjs FORMULA TRIANGLES
// For each line of input it meshes once, with about so many triangles, and prints the milliseconds.
import { createInterface } from 'node:readline';
import Module from 'manifold-3d';

const { sin, cos, abs, min, max, sqrt } = Math;
const mag = (x, y, z = 0) => sqrt(x * x + y * y + z * z);
const beads = Array.from({ length: 12 }, (_, i) => [0.6 * cos(0.7 * i), 0.11 * i - 0.6, 0.6 * sin(0.7 * i)]);

function gyroid([x, y, z]) {
  const g = sin(9 * x) * cos(9 * y) + sin(9 * y) * cos(9 * z) + sin(9 * z) * cos(9 * x);
  return min((0.35 - abs(g)) / 9, 0.9 - mag(x, y, z));
}

function boredCube([x, y, z]) {
  return min(0.9 - mag(x, y, z), 0.675 - max(abs(x), abs(y), abs(z)), min(mag(x, y), mag(y, z), mag(z, x)) - 0.4);
}

function chain([x, y, z]) {
  let nearest = 9;
  for (const bead of beads) {
    const next = mag(x - bead[0], y - bead[1], z - bead[2]) - 0.18;
    const h = max(0.2 - abs(nearest - next), 0) / 0.2;
    nearest = min(nearest, next) - h * h * 0.05;
  }
  return -nearest;
}

const wasm = await Module();
wasm.setup();

function mesh(spacing) {
  const field = [gyroid, boredCube, chain][process.argv[2]];
  const solid = wasm.Manifold.levelSet(field, { min: [-1, -1, -1], max: [1, 1, 1] }, spacing);
  const triangles = solid.numTri();
  solid.delete();
  return triangles;
}

// Its tetrahedra give about three times our triangles at one spacing, so it gets a coarser grid.
const spacing = 0.03 * sqrt(mesh(0.03) / process.argv[3]);
for await (const line of createInterface({ input: process.stdin })) {
  const start = performance.now();
  mesh(spacing);
  console.log(performance.now() - start);
}
