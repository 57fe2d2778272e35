package fieldbook.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A tab of a headless Chromium of our own, driven by its DevTools protocol. It has no network. */
public final class Browser implements AutoCloseable, WebSocket.Listener {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Process process;
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final StringBuilder arriving = new StringBuilder();
  private WebSocket socket;
  private String tab;
  private int calls;

  /** {@code profile} is an empty folder for its settings. */
  public Browser(Path profile) throws IOException, InterruptedException {
    Needs.programs("chromium");
    // Its sandbox refuses to start as root, and it opens only pages that the test has written.
    Files.createDirectories(profile);
    process =
        new ProcessBuilder(
                "env",
                "TMPDIR=" + profile,
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank")
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      connect(profile.resolve("DevToolsActivePort"));
    } catch (RuntimeException | AssertionError e) {
      close();
      throw e;
    }
  }

  private void connect(Path address) throws IOException, InterruptedException {
    for (int tries = 0; !Files.exists(address) || Files.readAllLines(address).size() < 2; tries++) {
      assertThat(process.isAlive() && tries < 3000).as("Chromium has started").isTrue();
      Thread.sleep(20);
    }
    List<String> parts = Files.readAllLines(address);
    URI uri = URI.create("ws://127.0.0.1:" + parts.get(0) + parts.get(1));
    socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(uri, this).join();
    JsonNode target = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    tab =
        call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
            .get("sessionId")
            .asText();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    arriving.append(part);
    if (last) {
      messages.add(arriving.toString());
      arriving.setLength(0);
    }
    from.request(1);
    return null;
  }

  /** Calls a method of the protocol, and returns its result. */
  public JsonNode call(String method, Map<String, Object> arguments)
      throws IOException, InterruptedException {
    Map<String, Object> call =
        new HashMap<>(Map.of("id", ++calls, "method", method, "params", arguments));
    if (tab != null) {
      call.put("sessionId", tab);
    }
    socket.sendText(JSON.writeValueAsString(call), true).join();
    while (true) {
      String message = messages.poll(60, TimeUnit.SECONDS);
      assertThat(message).as("an answer to %s", method).isNotNull();
      JsonNode answer = JSON.readTree(message);
      if (answer.path("id").asInt() == calls) {
        assertThat(answer.has("error")).as(message).isFalse();
        return answer.get("result");
      }
    }
  }

  /** The value of some JavaScript. A promise is waited for. */
  public JsonNode value(String script) throws IOException, InterruptedException {
    JsonNode result =
        call(
            "Runtime.evaluate",
            Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
    assertThat(result.has("exceptionDetails")).as(result.toString()).isFalse();
    return result.at("/result/value");
  }

  /** Waits until some JavaScript is true. */
  public void until(String condition) throws IOException, InterruptedException {
    for (int tries = 0; !value(condition).asBoolean(); tries++) {
      assertThat(tries).as(condition).isLessThan(1500);
      Thread.sleep(20);
    }
  }

  public void open(Path page) throws IOException, InterruptedException {
    call("Page.navigate", Map.of("url", page.toUri().toString()));
    until("location.protocol == 'file:' && document.readyState == 'complete'");
    value("document.fonts.ready.then(() => true)");
  }

  /** Shows the page so many CSS pixels wide, for the medium "screen" or "print". */
  public void show(int width, String medium) throws IOException, InterruptedException {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", width < 500));
    call("Emulation.setEmulatedMedia", Map.of("media", medium));
  }

  /** Its helpers must have ended too, or they would write into a profile that is being deleted. */
  @Override
  public void close() {
    List<ProcessHandle> helpers = process.descendants().toList();
    process.destroy();
    process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join();
    process.destroyForcibly();
    helpers.forEach(ProcessHandle::destroyForcibly);
  }
}
