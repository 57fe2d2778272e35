package fieldbook.internal.engine.field;

import fieldbook.field.Falloff;

/** A falloff that never grows with distance, so that a block's nearest point bounds it. */
@FunctionalInterface
public interface DecreasingFalloff extends Falloff {}
