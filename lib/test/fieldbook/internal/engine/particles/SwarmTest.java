package fieldbook.internal.engine.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.stage.effects.SwarmEffect;
import fieldbook.particles.Emitter;
import fieldbook.particles.Force;
import fieldbook.particles.Forces;
import fieldbook.particles.Particle;
import fieldbook.support.Scenes;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwarmTest {
  private static ParticleSystem run(ParticleSystem swarm, double seconds) {
    for (int step = 1; step <= seconds * 120; step++) {
      swarm.step(step);
    }
    return swarm;
  }

  private static ParticleSystem swarm(Emitter emitter, double rate, double life) {
    return new ParticleSystem(new Workers(1)).emit(() -> emitter, () -> rate, () -> life, () -> 1);
  }

  private static List<Particle> all(ParticleSystem swarm) {
    return IntStream.range(0, swarm.size()).mapToObj(i -> swarm.get(i, new Particle())).toList();
  }

  @Test
  void fractionsOfTheRateCarryOver() {
    assertThat(run(swarm(Emitter.POINT, 0.5, 100), 10).born()).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({"1000, 2", "333, 0.7", "20000, 0.25"})
  void theSteadyCountIsRateTimesLife(double rate, double life) {
    ParticleSystem swarm = run(swarm(Emitter.POINT, rate, life), 5);
    assertThat((double) swarm.size()).isCloseTo(rate * life, within(1.5));
    assertThat(all(swarm)).allMatch(p -> p.age <= p.life + 1e-4);
  }

  @Test
  void emissionIsSpreadWithinAStep() {
    float[] places = new float[1200];
    all(run(swarm((p, dice) -> p.vx = 1, 1200, 9), 1)).forEach(p -> places[p.id] = p.x);
    for (int i = 1; i < places.length; i++) {
      assertThat(places[i - 1] - places[i]).isCloseTo(1f / 1200, within(2e-5f));
    }
  }

  @Test
  void freeFallIsHalfGTSquared() {
    Particle first =
        run(swarm((p, dice) -> {}, 1, 9).force("gravity", Forces.gravity(() -> 9.8)), 2)
            .get(0, new Particle());
    assertThat(first.age).isCloseTo(1, within(1e-5f));
    assertThat(first.y).isCloseTo(-4.9f, withinPercentage(1));
  }

  @Test
  void forcesPushAsTheySay() {
    ParticleSystem swarm =
        swarm(
            (p, dice) -> {
              p.x = 0.5f;
              p.vy = 2;
            },
            120,
            9);
    swarm
        .force("wind", Forces.wind(() -> 3))
        .force("drag", Forces.drag(() -> 0.5))
        .force("pull", Forces.attractor(0, 0, 0, () -> 1))
        .force("vortex", Forces.vortex(() -> 1));
    swarm.step(1);
    Map<String, float[]> pushes = swarm.accelerations(0);
    assertThat(pushes.get("wind")).containsExactly(new float[] {3, 0, 0}, within(1e-3f));
    assertThat(pushes.get("drag")).containsExactly(new float[] {0, -1, 0}, within(0.01f));
    assertThat(pushes.get("pull")).containsExactly(new float[] {-2, 0, 0}, within(0.04f));
    assertThat(pushes.get("vortex"))
        .containsExactly(new float[] {0, 0, 0.5f / 0.35f}, within(0.01f));
  }

  @Test
  void theFloorBounces() {
    ParticleSystem swarm =
        run(
            swarm(Emitter.POINT, 200, 5)
                .force("gravity", Forces.gravity(() -> 4))
                .force("floor", Forces.floor(() -> true, () -> 0.5)),
            4);
    assertThat(all(swarm))
        .allMatch(p -> p.y >= Forces.FLOOR)
        .anyMatch(p -> p.age > 1 && p.vy > 0.5);
  }

  @Test
  void threadsChangeNothing() {
    List<ParticleArrays> pools =
        Stream.of(1, 5)
            .map(
                threads ->
                    run(
                            new ParticleSystem(new Workers(threads))
                                .emit(() -> Emitter.RING, () -> 60_000, () -> 0.8, () -> 1)
                                .force("curl", Forces.curl(() -> 1))
                                .force("mine", (p, dt) -> p.vy += dt * p.age),
                            1)
                        .pool())
            .toList();
    assertThat(pools.get(1).y).isEqualTo(pools.get(0).y);
  }

  @Test
  void rocketsBurstAndLeaveTrails() {
    ParticleSystem swarm =
        Scenes.effect(Scenes.at(5, "Particles", "fireworks"), SwarmEffect.class).swarm;
    assertThat(all(swarm).stream().map(p -> p.generation).distinct())
        .containsExactlyInAnyOrder(0, 1, 2);
  }

  @Test
  void aBuiltInForceCalledFromALambdaActsAsItDoesAlone() {
    Force curl = Forces.curl(1);
    List<ParticleArrays> pools =
        Stream.<Force>of(curl, (p, dt) -> curl.push(p, dt))
            .map(
                force ->
                    run(
                            new ParticleSystem(new Workers(1))
                                .emit(Emitter.RING, 50, 9, 1)
                                .force("curl", force),
                            2)
                        .pool())
            .toList();
    assertThat(pools.get(1).y).containsExactly(pools.get(0).y, within(1e-3f));
  }
}
