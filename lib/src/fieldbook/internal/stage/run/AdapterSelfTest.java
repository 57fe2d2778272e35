package fieldbook.internal.stage.run;

import fieldbook.internal.controls.camera.CameraDriver;
import fieldbook.internal.controls.camera.PeasyCamera;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.ControlP5Panel;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.controls.panel.PanelDriver;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.internal.scene.settings.TriggerSetting;
import java.util.List;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PSurfaceNone;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/**
 * Puts an adapter through its paces on a scrap of canvas. Java finds a missing method only when it
 * is first called, and that must not be in the middle of a class.
 */
final class AdapterSelfTest extends PApplet {
  private AdapterSelfTest(PGraphics canvas) {
    g = canvas;
    g.setParent(this);
    g.setSize(300, 300);
    surface = new PSurfaceNone(g);
    g.beginDraw();
  }

  static void tryCamera() {
    AdapterSelfTest applet = new AdapterSelfTest(new BlindGraphics());
    CameraDriver camera = new PeasyCamera(applet, Runnable::run);
    camera.view(camera.view());
    camera.mouse(new MouseEvent(null, 0, MouseEvent.WHEEL, 0, 0, 0, 0, 0), false, 1);
    camera.apply(applet.g);
  }

  static void tryPanel() {
    AdapterSelfTest applet = new AdapterSelfTest(new PGraphicsJava2D());
    Layout layout = new Layout();
    float height =
        layout.list(
            "trial",
            List.of(
                new NumberSetting("a", 1),
                new SwitchSetting("b", true),
                new TriggerSetting("c", () -> {})));
    layout.fit(Room.at(Layout.MARGIN, Layout.MARGIN, Layout.WIDTH, height));
    PanelDriver panel = new ControlP5Panel(applet, layout);
    panel.draw(new Cards(applet.g, null, false));
    panel.covers(0, 0);
    panel.mouse(new MouseEvent(null, 0, MouseEvent.RELEASE, 0, 0, 0, 0, 0));
    panel.key(new KeyEvent(null, 0, KeyEvent.RELEASE, 0, 'a', 'A'));
  }
}
