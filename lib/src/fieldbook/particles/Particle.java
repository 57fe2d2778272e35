package fieldbook.particles;

import fieldbook.internal.engine.base.Loop;

/**
 * One particle, as lent to an {@link Emitter}, a {@link Force} or a {@link Sprite}. The same object
 * stands for each particle in turn, so do not keep it. Units are those of the cube from -1 to 1.
 */
public final class Particle {
  public float x;
  public float y;
  public float z;
  public float vx;
  public float vy;
  public float vz;

  /** 0xAARRGGBB. If an emitter leaves it 0, the palette gives the colour at {@link #shade}. */
  public int color;

  /** A place along the palette, from 0 to 1. It is random until an emitter sets it. */
  public float shade;

  /** Seconds since birth. */
  public float age;

  /** Seconds from birth to death. */
  public float life;

  /** The clock's time: at birth for an emitter, otherwise now. It starts again with each loop. */
  public float time;

  /** Particles are numbered in order of birth, from 0 again in each loop. */
  public int id;

  /** 0 from an emitter, 1 for a spark of a burst, 2 for an ember of a trail. */
  public int generation;

  /** For a sprite to set: the diameter, as a multiple of the swarm's size. */
  public float size;

  /** For a sprite to set: from 0, unseen, to 1. */
  public float alpha;

  @SuppressWarnings("unused") // ParticleLoop reads and writes it.
  private Loop loop = Loop.NONE;
}
