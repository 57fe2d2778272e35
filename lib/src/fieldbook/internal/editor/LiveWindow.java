package fieldbook.internal.editor;

import fieldbook.internal.host.codeview.CodeView;
import fieldbook.internal.host.live.Watcher;
import fieldbook.internal.host.run.WindowHost;

/** The parts of a window that runs a sketch and follows its edits. */
public record LiveWindow(WindowHost host, Watcher watcher, CodeView code, EditTool editor) {}
