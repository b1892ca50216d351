package org.lifebench.ui.scripting.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.util.Throttler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.lifebench.core.LifeException;
import org.lifebench.scripting.Language;
import org.lifebench.scripting.ScriptPrompt;
import org.lifebench.scripting.SourceLine;
import org.lifebench.scripting.Transcript;
import org.lifebench.ui.files.BoardFiles;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;

/** The output and errors of scripts, with links to their lines, and a prompt for trying calls on the live board. */
@NonNullByDefault({})
public final class ConsoleView extends ViewPart {
    static final String ID = "org.lifebench.ui.scripting.console";

    private static final Duration INTERVAL = Duration.ofMillis(150);

    private final Map<Language, ScriptPrompt> prompts = new EnumMap<>(Language.class);
    private final List<String> history = new ArrayList<>();
    private int recalled;
    private StyledText text;
    private Combo language;
    private Text prompt;

    /** Without taking the keys from the board. */
    static void reveal(IWorkbenchPage page) {
        SafeRunner.run(() -> page.showView(ID, null, IWorkbenchPage.VIEW_VISIBLE));
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        text = Forms.prose(parent, "Output of scripts");
        text.setFont(JFaceResources.getTextFont());
        text.addListener(
                SWT.MouseUp,
                event ->
                        linkAt(event).filter(_ -> text.getSelectionCount() == 0).ifPresent(this::open));
        text.addListener(
                SWT.MouseMove,
                event -> text.setCursor(
                        linkAt(event).isPresent() ? text.getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null));
        Composite row = Forms.row(parent, 4);
        language = new Combo(row, SWT.READ_ONLY);
        language.setItems(Stream.of(Language.values()).map(Language::label).toArray(String[]::new));
        language.select(0);
        Forms.nameForReaders(language, "Language");
        prompt = new Text(row, SWT.BORDER);
        prompt.setMessage("Try g.getpop() or lb.identify()");
        Forms.nameForReaders(prompt, "Line to run");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(prompt);
        prompt.addListener(SWT.DefaultSelection, _ -> evaluate());
        prompt.addListener(SWT.KeyDown, this::recall);
        Forms.button(row, SWT.PUSH, "Stop", Scripts::stop);
        Forms.button(row, SWT.PUSH, "Clear", Scripts.TRANSCRIPT::clear);
        Runnable listener = new Throttler(parent.getDisplay(), INTERVAL, this::refresh)::throttledExec;
        Scripts.TRANSCRIPT.addListener(listener);
        parent.addListener(SWT.Dispose, _ -> {
            Scripts.TRANSCRIPT.removeListener(listener);
            // A line that is running still needs its interpreter, which then goes with the process.
            prompts.values().stream().filter(_ -> !Scripts.isRunning()).forEach(ScriptPrompt::close);
        });
        refresh();
    }

    private void refresh() {
        if (text.isDisposed()) {
            return;
        }
        StringBuilder all = new StringBuilder();
        List<StyleRange> styles = new ArrayList<>();
        for (Transcript.Line line : Scripts.TRANSCRIPT.lines()) {
            all.append(all.isEmpty() ? "" : "\n");
            int start = all.length();
            all.append(line.text());
            if (line.kind() == Transcript.Kind.ERROR) {
                Optional<SourceLine> place = SourceLine.in(line.text());
                place.ifPresent(it -> styles.add(link(start + it.start(), it)));
                int rest = start + place.map(it -> it.start() + it.length()).orElse(0);
                styles.add(
                        new StyleRange(rest, all.length() - rest, JFaceColors.getErrorText(text.getDisplay()), null));
            } else if (line.kind() == Transcript.Kind.REMARK) {
                styles.add(new StyleRange(start, line.text().length(), null, null, SWT.BOLD));
            }
        }
        text.setText(all.toString());
        text.setStyleRanges(styles.toArray(StyleRange[]::new));
        text.setSelection(all.length());
    }

    private static StyleRange link(int start, SourceLine place) {
        StyleRange link = new StyleRange(start, place.length(), null, null);
        link.underline = true;
        link.underlineStyle = SWT.UNDERLINE_LINK;
        link.data = place;
        return link;
    }

    private Optional<SourceLine> linkAt(Event event) {
        int offset = text.getOffsetAtPoint(new Point(event.x, event.y));
        return offset >= 0
                        && offset < text.getCharCount()
                        && text.getStyleRangeAtOffset(offset) instanceof StyleRange style
                        && style.data instanceof SourceLine place
                ? Optional.of(place)
                : Optional.empty();
    }

    private void open(SourceLine place) {
        SafeRunner.run(() -> {
            if (BoardFiles.open(getSite().getPage(), place.file()) instanceof ITextEditor editor) {
                IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
                IRegion line =
                        document.getLineInformation(Math.clamp(place.number() - 1, 0, document.getNumberOfLines() - 1));
                editor.selectAndReveal(line.getOffset(), line.getLength());
            }
        });
    }

    private void evaluate() {
        String line = prompt.getText();
        if (line.isBlank()) {
            return;
        }
        try {
            Scripts.evaluate(
                    getSite().getPage(),
                    prompts.computeIfAbsent(Language.values()[language.getSelectionIndex()], ScriptPrompt::new),
                    line);
            history.add(line);
            recalled = history.size();
            prompt.setText("");
        } catch (LifeException busy) {
            Scripts.TRANSCRIPT.add(Transcript.Kind.ERROR, Words.sentence(busy) + "\n");
        }
    }

    private void recall(Event key) {
        if (key.keyCode == SWT.ARROW_UP || key.keyCode == SWT.ARROW_DOWN) {
            recalled = Math.clamp(recalled + (key.keyCode == SWT.ARROW_UP ? -1 : 1), 0, history.size());
            prompt.setText(recalled < history.size() ? history.get(recalled) : "");
            prompt.setSelection(prompt.getCharCount());
            key.doit = false;
        }
    }

    @Override
    public void setFocus() {
        prompt.setFocus();
    }
}
