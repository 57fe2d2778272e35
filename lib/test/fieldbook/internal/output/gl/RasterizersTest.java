package fieldbook.internal.output.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.engine.base.Workers;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PMatrix3D;
import processing.core.PVector;

/** A ball of radius 0.8 at the origin, held against where each pixel's ray meets a true sphere. */
class RasterizersTest {
  private static final float RADIUS = 0.8f;
  private static final int SIDE = 96;
  private static final float NEAR = 0.5f;
  private static final float FAR = 10;

  private final Mesh ball =
      new MarchingCubes().extract((x, y, z) -> RADIUS - new PVector(x, y, z).mag(), 0, 48);

  /** For an eye on the z axis, which sees 45 degrees to each side. */
  private static PMatrix3D seenFrom(float distance) {
    PMatrix3D toClip = new PMatrix3D();
    toClip.m22 = (FAR + NEAR) / (NEAR - FAR);
    toClip.m23 = 2 * FAR * NEAR / (NEAR - FAR);
    toClip.m32 = -1;
    toClip.m33 = 0;
    toClip.translate(0, 0, -distance);
    return toClip;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void eachPixelHasTheNormalOfTheNearestSurface(int threads) {
    float distance = 1.5f;
    Workers workers = new Workers(threads);
    MeshRasterizer raster = new MeshRasterizer(workers);
    PMatrix3D toClip = seenFrom(distance);
    raster.rasterize(ball, toClip, new BackFaces().of(ball, toClip), SIDE, SIDE);
    SurfacePixels pixels = new SurfacePixels(workers, raster);
    pixels.fill(ball);
    int hits = 0;
    for (int row = raster.bottom; row < raster.top; row++) {
      for (int column = raster.left; column < raster.right; column++) {
        PVector ray =
            new PVector((2f * column + 1) / SIDE - 1, (2f * row + 1) / SIDE - 1, -1).normalize();
        float closest = -distance * ray.z;
        float halfChordSquared = RADIUS * RADIUS - distance * distance + closest * closest;
        int at = SurfacePixels.NUMBERS * (row * SIDE + column);
        if (halfChordSquared < -0.01f) {
          assertThat(pixels.numbers[at]).isNegative();
        } else if (halfChordSquared > 0.05f) {
          hits++;
          PVector normal =
              ray.mult(closest - (float) Math.sqrt(halfChordSquared))
                  .add(0, 0, distance)
                  .div(RADIUS);
          assertThat(pixels.numbers[at]).isNotNegative();
          assertThat(unpack(pixels.numbers[at + 1]).dist(normal)).isCloseTo(0, within(0.03f));
        }
      }
    }
    assertThat(hits).isGreaterThan(2500);
    assertThat(raster.leftOver.size).isZero();
  }

  private static PVector unpack(int normal) {
    return new PVector(normal & 1023, (normal >> 10) & 1023, normal >> 20)
        .sub(512, 512, 512)
        .div(511);
  }

  @Test
  void whatTheNearPlaneCutsIsLeftToOpenGl() {
    MeshRasterizer raster = new MeshRasterizer(new Workers(2));
    raster.rasterize(ball, seenFrom(1), BackFaces.Hidden.NONE, SIDE, SIDE);
    int cut = 0;
    for (int at = 0; at < 3 * ball.triangleCount(); at += 3) {
      float nearest =
          Math.max(
              ball.z[ball.corners[at]],
              Math.max(ball.z[ball.corners[at + 1]], ball.z[ball.corners[at + 2]]));
      cut += nearest > 1 - NEAR ? 1 : 0;
    }
    assertThat(raster.leftOver.size / 3).isPositive().isCloseTo(cut, within(cut / 100));
  }

  @Test
  void backFacesAreLeftOutOnlyIfNoneCanShow() {
    BackFaces faces = new BackFaces();
    assertThat(faces.of(ball, seenFrom(2))).isEqualTo(BackFaces.Hidden.CLOCKWISE);
    assertThat(faces.of(ball, seenFrom(1))).as("cut open").isEqualTo(BackFaces.Hidden.NONE);

    PMatrix3D mirrored = seenFrom(2);
    mirrored.scale(-1, 1, 1);
    assertThat(faces.of(ball, mirrored)).isEqualTo(BackFaces.Hidden.COUNTERCLOCKWISE);

    for (int i = 0; i < ball.vertexCount(); i++) {
      ball.x[i] = -ball.x[i];
    }
    assertThat(faces.of(ball, seenFrom(2)))
        .as("wound inward")
        .isEqualTo(BackFaces.Hidden.COUNTERCLOCKWISE);

    ball.corners[300] = ball.corners[301];
    assertThat(faces.of(ball, seenFrom(2))).as("with a hole").isEqualTo(BackFaces.Hidden.NONE);
  }
}
