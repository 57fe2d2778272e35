package fieldbook.particles;

/** A force that works on a run of a pool's arrays at once, in loops that vectorise. */
interface BulkForce extends Force {
  void push(Pool pool, int from, int to, float seconds);

  @Override
  default void push(Particle particle, float seconds) {
    Pool one = new Pool();
    one.time = particle.time;
    one.loopTime = particle.time;
    one.loop = particle.loop;
    one.add(particle, particle.time - particle.age);
    push(one, 0, 1, seconds);
    int id = particle.id;
    one.get(0, particle).id = id;
  }
}
