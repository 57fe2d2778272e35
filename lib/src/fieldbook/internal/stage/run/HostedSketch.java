package fieldbook.internal.stage.run;

/** A sketch that a host runs. Any other gets a session of its own. */
public interface HostedSketch {
  /** These are named so that no method of a user's sketch overrides them by chance. */
  Session fieldbookSession();

  /** Tells the host that the sketch has made its stage. */
  void fieldbookStageMade(LoadContext context);
}
