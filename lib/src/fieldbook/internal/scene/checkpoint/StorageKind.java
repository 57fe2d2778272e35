package fieldbook.internal.scene.checkpoint;

/** How an object is stored. Each object's bytes start with its kind's number. */
enum StorageKind {
  NULL,
  /** An object that has been written already. */
  AGAIN,
  /** Text, a boxed number or a library's enum constant. */
  VALUE,
  /** Something that the stage keeps by other means, such as its balls. */
  STAGES,
  /** Something that never changes, and that each run of setup() makes for itself. */
  FIXED,
  ARRAY,
  LIST,
  RANDOM,
  RECORD,
  /** An object that is nothing but its fields. */
  PLAIN
}
