/** A grid with a memory, in 2D: a ball paints into samples that fade and are never cleared. */

int columns = 80, rows = 45, side = 8;
float[][] grid = new float[columns][rows];
float phase;

void setup() {
  size(640, 360);
  frameRate(30);
  noStroke();
  phase = random(TWO_PI);
}

// What one tick makes of a sample, given the field there now.
float tick(float sample, float field, float fade) {
  // answer
  return max(sample - fade, min(field, 3));
  // starter: return min(field, 3);
  // end
}

void draw() {
  float t = frameCount / 30.0;
  float ballX = width * (0.5 + 0.38 * cos(3 * t + phase));
  float ballY = height * (0.5 + 0.34 * sin(5 * t));
  for (int i = 0; i < columns; i++) {
    for (int j = 0; j < rows; j++) {
      float field = sq(28 / dist(i * side, j * side, ballX, ballY));
      // answer
      grid[i][j] = tick(grid[i][j], field, 0.06);
      // starter: grid[i][j] = tick(0, field, 0.06);
      // end
      fill(grid[i][j] > 1 ? lerpColor(#F0508C, #FFE9A8, (grid[i][j] - 1) / 2) : #14122A);
      rect(i * side, j * side, side, side);
    }
  }
}
