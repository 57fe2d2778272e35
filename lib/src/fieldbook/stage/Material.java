package fieldbook.stage;

/** What a mesh seems to be made of. Give one to {@link Stage#show}. */
public enum Material {
  /** Glossy, with a glow from inside. The thinner it is, the more shows through. */
  JELLY,
  /** Matt. Like jelly, it uses your sketch's lights if you set any, and otherwise the studio's. */
  CLAY,
  /** Polished metal that mirrors its surroundings. */
  CHROME,
  /** A few flat bands of colour, as in a cartoon. */
  TOON,
  /** Shows which way the surface faces. Red, green and blue stand for x, y and z. */
  NORMALS,
  /** Only the edges of the triangles. */
  WIREFRAME,
  /** Clear liquid. On a flat sheet it is a pool, with the mesh's texture on the bottom. */
  WATER,
  /** The mesh's own colour or texture, with no light and no shade. */
  FLAT,
  /** Clear, and bending what is behind it. Its colour is deeper where it is thick. */
  GLASS
}
