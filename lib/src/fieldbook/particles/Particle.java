package fieldbook.particles;

import fieldbook.internal.engine.base.Loop;

/**
 * One particle, as your {@link Emitter}, {@link Force} or {@link Sprite} sees it. Its numbers are
 * in the cube from -1 to 1, with y pointing up. The same object is used for each particle in turn,
 * so do not keep it.
 */
public final class Particle {
  /** Its place along x. */
  public float x;

  /** Its place along y. */
  public float y;

  /** Its place along z. */
  public float z;

  /** How far it moves along x in a second. */
  public float vx;

  /** How far it moves along y in a second. */
  public float vy;

  /** How far it moves along z in a second. */
  public float vz;

  /**
   * Its colour, written as 0xAARRGGBB. If the emitter leaves this at 0, the colour comes from the
   * palette.
   */
  public int color;

  /**
   * Which colour of the palette it gets, from 0 to 1. This is random unless the emitter sets it.
   */
  public float shade;

  /** The seconds since it was born. */
  public float age;

  /** The seconds from its birth to its death. */
  public float life;

  /**
   * The clock's time. For an emitter, that is the time of the birth. It starts from 0 again in each
   * loop.
   */
  public float time;

  /** Its number. Particles are numbered as they are born, from 0 again in each loop. */
  public int id;

  /** This is 0 for a particle from an emitter, 1 for a spark and 2 for an ember. */
  public int generation;

  /** A sprite sets this. It is multiplied by the size that you give to {@code stage.show}. */
  public float size;

  /** A sprite sets this, from 0 for invisible to 1 for solid. */
  public float alpha;

  @SuppressWarnings("unused") // ParticleLoop reads and writes it.
  private Loop loop = Loop.NONE;

  /**
   * Returns its colour. A .pde sketch needs this, because there {@code color} is a reserved word.
   */
  public int getColor() {
    return color;
  }

  /**
   * Sets its colour. A .pde sketch needs this, because there {@code color} is a reserved word.
   *
   * @param color such as #FF8800, or a colour from {@code color()}
   */
  public void setColor(int color) {
    this.color = color;
  }
}
