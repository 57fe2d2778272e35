package fieldbook.stage;

/** How a mesh's surface looks. Each is a variant of data/shaders/mesh.frag. */
public enum Material {
  /** Glossy, and glowing from within: the thinner it is, the more shows through. */
  JELLY,
  /** Matt. Like jelly, it uses the sketch's lights if it has any, and a studio's if not. */
  CLAY,
  CHROME,
  TOON,
  /** The normal's x, y and z as red, green and blue. */
  NORMALS,
  WIREFRAME,
  /** On a sheet, a pool with its texture on the bottom. On a solid, clear liquid. */
  WATER,
  /** Its own colour or texture, with no lighting. */
  FLAT,
  /** Clear, bending what is behind it, and deeper in colour where it is thick. */
  GLASS
}
