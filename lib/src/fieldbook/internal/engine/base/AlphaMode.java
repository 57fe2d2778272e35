package fieldbook.internal.engine.base;

/** What a picture's pixels mean on a clear background. */
public enum AlphaMode {
  OPAQUE,
  /** They have an alpha, and their colours are multiplied by it. */
  CLEAR,
  /** They are light, which hides as much as it is bright. */
  LIGHT
}
