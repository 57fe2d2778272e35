package fieldbook.field;

/** A falloff that never grows with distance, so that a block's nearest point bounds it. */
@FunctionalInterface
interface DecreasingFalloff extends Falloff {}
