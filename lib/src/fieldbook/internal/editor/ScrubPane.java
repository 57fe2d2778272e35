package fieldbook.internal.editor;

import fieldbook.internal.host.codeview.Scrubber;
import java.awt.BorderLayout;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;

/** A slider that moves through one draw(), line by line. */
final class ScrubPane {
  final JPanel panel = new JPanel(new BorderLayout());
  private final JSlider slider = new JSlider(0, 1, 0);
  private final JLabel variables = EditorLook.plain(new JLabel(" "));
  private final Scrubber scrubber;
  private Scrubber.@Nullable Place shown;

  ScrubPane(Scrubber scrubber) {
    this.scrubber = scrubber;
    slider.addChangeListener(event -> scrubber.seek(slider.getValue()));
    JButton done = new JButton("Go on");
    done.addActionListener(event -> scrubber.stop());
    JToolBar bar = new JToolBar();
    bar.add(slider);
    bar.add(done);
    variables.setFont(EditorLook.codeFont());
    panel.add(bar);
    panel.add(variables, BorderLayout.SOUTH);
    panel.setVisible(false);
  }

  void toggle() {
    if (shown != null) {
      scrubber.stop();
    } else {
      slider.setValue(0);
      scrubber.seek(0);
    }
  }

  /** Returns where the scrub stands, if it has moved. */
  Optional<Scrubber.Place> update() {
    Scrubber.Place now = scrubber.place().orElse(null);
    if (Objects.equals(now, shown)) {
      return Optional.empty();
    }
    panel.setVisible(now != null);
    if (now != null) {
      if (shown == null) {
        slider.setMaximum(now.length());
        slider.requestFocusInWindow();
      }
      variables.setText(
          now.line() < 0
              ? " The frame is finished."
              : " Line " + (now.line() + 1) + " is next.  " + now.variables());
    }
    shown = now;
    return Optional.ofNullable(now);
  }
}
