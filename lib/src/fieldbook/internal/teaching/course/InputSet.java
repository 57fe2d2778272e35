package fieldbook.internal.teaching.course;

/**
 * Which inputs a check uses. A hand-out holds the right results for its own inputs, so the marks
 * must rest on other ones. Otherwise a table of those results would pass.
 */
enum InputSet {
  /** For marking, and for a lesson that has its model answers. */
  FULL(1),
  HANDOUT(4);

  final int firstSeed;

  InputSet(int firstSeed) {
    this.firstSeed = firstSeed;
  }
}
