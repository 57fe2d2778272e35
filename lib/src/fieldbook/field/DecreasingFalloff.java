package fieldbook.field;

import fieldbook.base.Internal;

/** A falloff that never grows with distance, so that a block's nearest point bounds it. */
@Internal
@FunctionalInterface
public interface DecreasingFalloff extends Falloff {}
