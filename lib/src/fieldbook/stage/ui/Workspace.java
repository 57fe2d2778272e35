package fieldbook.stage.ui;

import fieldbook.base.Internal;
import fieldbook.param.Scene;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.Hosted;
import fieldbook.stage.run.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What a window keeps from one load of the sketch to the next: its tools, undo and recording. */
@Internal
public final class Workspace {
  final History history = new History();
  final Recorder recorder;
  boolean panelHidden;
  boolean laidOut;
  double speed = 1;

  private final Session session;
  private final List<Tool> tools = new ArrayList<>();
  private final Queue<Consumer<Declarations>> errands = new ConcurrentLinkedQueue<>();
  private final Queue<Consumer<Declarations>> forNextLoad = new ConcurrentLinkedQueue<>();

  private Workspace(Session session) {
    this.session = session;
    recorder = new Recorder(session);
  }

  public static Workspace of(Session session) {
    return session.keep(Workspace.class, 1, () -> new Workspace(session));
  }

  synchronized List<Tool> tools() {
    if (tools.isEmpty()) {
      ServiceLoader.load(Tool.class, Tool.class.getClassLoader()).forEach(tools::add);
    }
    return tools;
  }

  /** Adds a tool that only a host can offer. */
  public void add(Tool tool) {
    tools().add(tool);
  }

  public <T extends Tool> Optional<T> tool(Class<T> type) {
    return tools().stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  /** Has the drawing thread do something before its next frame. Any thread may ask. */
  public void later(Consumer<Declarations> errand) {
    errands.add(errand);
  }

  /** The same, in a new load of the sketch, so that none of its own fields is left as it was. */
  public void afresh(Consumer<Declarations> errand) {
    forNextLoad.add(errand);
    session.restartWanted = true;
  }

  /** Switches to a scene. Fields that the sketch steps itself can go back only with a new load. */
  public void show(Scene scene) {
    later(
        declared -> {
          declared.load(scene);
          if (declared.ticks && declared.applet instanceof Hosted) {
            afresh(fresh -> fresh.load(scene));
          }
        });
  }

  void attach(Declarations declared) {
    Stream.generate(forNextLoad::poll).takeWhile(Objects::nonNull).forEach(errands::add);
    tools().forEach(tool -> tool.attach(declared));
  }

  void runErrands(Declarations declared) {
    Stream.generate(errands::poll)
        .takeWhile(Objects::nonNull)
        .forEach(errand -> session.notices.guard(() -> errand.accept(declared)));
  }

  /** After a frame has thrown, tries the last settings that worked; false if these are they. */
  public boolean retreat(Declarations declared, String reason) {
    return history.retreat(declared, reason);
  }

  /** Finishes any recording. */
  public void close() {
    session.notices.guard(recorder::stopRecording);
  }
}
