package fieldbook.internal.editor;

import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.TriggerSetting;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JColorChooser;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** The sketch's panel, in the editor's window. */
final class ControlsPane {
  private static final int STOPS = 1000;

  final JPanel panel = new JPanel(new BorderLayout());
  private final RunningSketch sketch;
  private final List<Consumer<ControlReading>> updates = new ArrayList<>();
  private List<ControlReading.Layout> laidOut = List.of();

  /** While the controls are being brought up to date, their events are not the user's. */
  private boolean updating;

  ControlsPane(RunningSketch sketch) {
    this.sketch = sketch;
    panel.setBorder(BorderFactory.createEmptyBorder(4, 10, 4, 10));
  }

  boolean isEmpty() {
    return laidOut.isEmpty();
  }

  void update() {
    List<ControlReading> readings = sketch.controls();
    List<ControlReading.Layout> wanted = readings.stream().map(ControlReading::layout).toList();
    if (!wanted.equals(laidOut)) {
      layOut(wanted);
    }
    updating = true;
    for (int i = 0; i < readings.size(); i++) {
      updates.get(i).accept(readings.get(i));
    }
    updating = false;
  }

  private void layOut(List<ControlReading.Layout> controls) {
    laidOut = controls;
    updates.clear();
    Box column = new Box(BoxLayout.Y_AXIS);
    String group = "";
    for (ControlReading.Layout control : controls) {
      JPanel row = new JPanel(new BorderLayout(6, 0));
      row.setBorder(BorderFactory.createEmptyBorder(3, 0, 3, 0));
      if (!control.group().equals(group)) {
        group = control.group();
        JLabel heading = EditorLook.plain(new JLabel(group));
        heading.setFont(heading.getFont().deriveFont(Font.BOLD));
        heading.setBorder(BorderFactory.createEmptyBorder(10, 0, 4, 0));
        JPanel line = new JPanel(new BorderLayout());
        line.add(heading);
        column.add(line);
      }
      JComponent input = add(control, row);
      input.setFocusable(false);
      input.setToolTipText(control.help().isEmpty() ? null : " " + control.help());
      column.add(row);
    }
    // With no width of its own, it takes that of the room which it is given.
    column.setPreferredSize(new Dimension(0, column.getPreferredSize().height));
    panel.removeAll();
    panel.add(column, BorderLayout.NORTH);
    panel.revalidate();
    panel.repaint();
  }

  private void change(ControlReading.Layout control, Consumer<AbstractSetting<?>> change) {
    if (!updating) {
      sketch.change(control.name(), change);
    }
  }

  private void assign(ControlReading.Layout control, Object value) {
    change(
        control,
        setting -> {
          setting.stopDrive();
          setting.assign(value);
        });
  }

  private JComponent add(ControlReading.Layout control, JPanel row) {
    JLabel label = EditorLook.plain(new JLabel(control.name()));
    JComponent input =
        switch (control.sort()) {
          case SLIDER -> slider(control, label);
          case SWITCH -> toggle(control);
          case CHOICE -> choice(control);
          case COLOR -> color(control);
          case BUTTON -> button(control);
        };
    if (control.sort() != ControlReading.Sort.BUTTON) {
      row.add(
          label,
          control.sort() == ControlReading.Sort.SLIDER ? BorderLayout.NORTH : BorderLayout.WEST);
    }
    row.add(input);
    return input;
  }

  private JSlider slider(ControlReading.Layout control, JLabel label) {
    JSlider slider = new JSlider(0, STOPS);
    slider.addChangeListener(
        event -> {
          double share = (double) slider.getValue() / STOPS;
          change(
              control,
              setting -> {
                if (setting instanceof NumberSetting number) {
                  number.slide(share);
                }
              });
        });
    updates.add(
        reading -> {
          label.setText(control.name() + "   " + reading.text());
          if (!slider.getValueIsAdjusting()) {
            slider.setValue((int) Math.round(reading.place() * STOPS));
          }
        });
    return slider;
  }

  private JCheckBox toggle(ControlReading.Layout control) {
    JCheckBox box = new JCheckBox();
    box.addActionListener(event -> assign(control, box.isSelected()));
    updates.add(reading -> box.setSelected(reading.place() > 0));
    return box;
  }

  private JComboBox<String> choice(ControlReading.Layout control) {
    JComboBox<String> list = new JComboBox<>(control.options().toArray(String[]::new));
    list.addActionListener(
        event -> assign(control, control.options().get(list.getSelectedIndex())));
    updates.add(
        reading -> {
          if (!list.isPopupVisible() && reading.place() >= 0) {
            list.setSelectedIndex((int) reading.place());
          }
        });
    return list;
  }

  private JButton color(ControlReading.Layout control) {
    JButton button = new JButton(" ");
    button.addActionListener(
        event -> {
          Color chosen =
              JColorChooser.showDialog(button, control.name(), button.getBackground(), false);
          if (chosen != null) {
            assign(control, ColorText.format(chosen.getRGB()));
          }
        });
    updates.add(reading -> button.setBackground(new Color((int) reading.place())));
    return button;
  }

  private JButton button(ControlReading.Layout control) {
    JButton button = EditorLook.plain(new JButton(control.name()));
    button.addActionListener(
        event ->
            change(
                control,
                setting -> {
                  if (setting instanceof TriggerSetting trigger) {
                    trigger.press();
                  }
                }));
    updates.add(reading -> {});
    return button;
  }
}
