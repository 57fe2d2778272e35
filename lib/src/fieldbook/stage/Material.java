package fieldbook.stage;

/** How a mesh's surface looks. Each is a variant of data/shaders/mesh.frag. */
public enum Material {
  /** Glossy, and glowing from within. */
  JELLY,
  /** Matt. Like jelly, it uses the sketch's lights if it has any, and a studio's if not. */
  CLAY,
  CHROME,
  TOON,
  /** The normal's x, y and z as red, green and blue. */
  NORMALS,
  WIREFRAME,
  /** Glossy, and bending the view of its texture. */
  WATER,
  /** Its own colour or texture, with no lighting. */
  FLAT
}
