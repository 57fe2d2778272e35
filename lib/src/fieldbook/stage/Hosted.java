package fieldbook.stage;

import fieldbook.base.Internal;

/** A sketch that a host runs. Any other gets a backstage of its own. */
@Internal
public interface Hosted {
  /** Named so that no method of a user's sketch overrides it by chance. */
  Backstage fieldbookBackstage();
}
