package fieldbook.internal.stage.run;

import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The two libraries that the stage uses when the user has them. */
public enum OptionalLibrary {
  PEASYCAM("PeasyCam", "camera", "peasy/PeasyCam.class"),
  CONTROLP5("ControlP5", "panel", "controlP5/ControlP5.class");

  private static final Map<OptionalLibrary, Boolean> USABLE = new ConcurrentHashMap<>();

  public final String title;
  public final String role;
  private final String resource;

  OptionalLibrary(String title, String role, String resource) {
    this.title = title;
    this.role = role;
    this.resource = resource;
  }

  /** The jar or folder that it comes from. */
  public Optional<Path> location() {
    URL url = OptionalLibrary.class.getClassLoader().getResource(resource);
    if (url == null) {
      return Optional.empty();
    }
    String address =
        url.toString().replaceFirst("^jar:", "").replaceFirst("!?/" + resource + "$", "");
    return Optional.of(Path.of(URI.create(address)));
  }

  public String howToGet() {
    return "install " + title + " in Processing's Contribution Manager, or put its jar in lib/";
  }

  /** Whether it is there and works. The first call tries it out, and warns if it does not. */
  public boolean isUsable() {
    return USABLE.computeIfAbsent(this, addon -> location().isPresent() && passesTrial());
  }

  private boolean passesTrial() {
    try {
      Runnable trial = this == PEASYCAM ? AdapterSelfTest::tryCamera : AdapterSelfTest::tryPanel;
      trial.run();
      return true;
    } catch (LinkageError | RuntimeException e) {
      System.err.println(
          "fieldbook: warning: "
              + location().orElseThrow()
              + " is not a "
              + title
              + " that Fieldbook can use ("
              + e.toString().lines().findFirst().orElse("")
              + "), so the built-in "
              + role
              + " takes over");
      return false;
    }
  }
}
