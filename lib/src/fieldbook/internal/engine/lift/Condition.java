package fieldbook.internal.engine.lift;

/** That a step, which is 1 or 0, is 1; or if {@code negated}, that it is 0. */
record Condition(int step, boolean negated) {
  Condition not() {
    return new Condition(step, !negated);
  }
}
