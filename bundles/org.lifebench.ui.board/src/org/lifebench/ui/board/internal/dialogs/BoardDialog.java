package org.lifebench.ui.board.internal.dialogs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.IMessageProvider;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Context;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.TopologyFields;

/** Asks for a rule and a board: for a new board, or to change those of an open one. */
public final class BoardDialog extends TitleAreaDialog {
    private final String title;
    private final Board initial;
    private final Context context;
    private final boolean startsOnRule;
    private @Nullable Text rule;
    private @Nullable TopologyFields topology;
    private Optional<Board> chosen = Optional.empty();

    /** What the fields return to when a suffix is deleted. */
    private Topology picked;

    private boolean showsSuffix;

    private BoardDialog(Shell parent, String title, Board initial, Context context, boolean startsOnRule) {
        super(parent);
        this.context = context;
        this.title = title;
        this.initial = initial;
        this.picked = initial.topology();
        this.startsOnRule = startsOnRule;
        setHelpAvailable(false);
    }

    public static BoardDialog forNewBoard(Shell parent, Board initial) {
        return new BoardDialog(parent, "New Board", initial, Contexts.withoutFile(), true);
    }

    public static BoardDialog forRule(Shell parent, BoardSession session) {
        return new BoardDialog(parent, "Set Rule", session.board(), session.context(), true);
    }

    public static BoardDialog forSize(Shell parent, BoardSession session) {
        return new BoardDialog(parent, "Board Size and Shape", session.board(), session.context(), false);
    }

    /** An empty board with the chosen rule and topology. */
    public Optional<Board> ask() {
        return open() == OK ? chosen : Optional.empty();
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title);
        setTitle(title);
        Composite area = (Composite) super.createDialogArea(parent);
        Composite form = new Composite(area, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(12, 12)
                .spacing(12, 6)
                .applyTo(form);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(form);
        new Label(form, SWT.NONE).setText("&Rule:");
        Text text = new Text(form, SWT.BORDER);
        text.setText(initial.rule().name());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(50), SWT.DEFAULT)
                .applyTo(text);
        new Label(form, SWT.NONE);
        new Label(form, SWT.NONE).setText("Such as B36/S23, B2-a/S12, 345/2/4, W110 or Day && Night");
        TopologyFields fields = new TopologyFields(form, initial.topology());
        fields.onChange(this::boardChanged);
        text.addListener(SWT.Modify, _ -> validate());
        rule = text;
        topology = fields;
        if (startsOnRule) {
            text.selectAll();
            text.setFocus();
        } else {
            fields.setFocus();
        }
        return area;
    }

    @Override
    public void create() {
        super.create();
        validate();
    }

    /** The fields win over a suffix that was typed before they were changed. */
    private void boardChanged() {
        Text text = Objects.requireNonNull(rule);
        Objects.requireNonNull(topology).valid().ifPresent(shape -> picked = shape);
        if (text.getText().contains(":")) {
            text.setText(text.getText().replaceFirst(":.*", ""));
        }
        validate();
    }

    private void validate() {
        String typed = Objects.requireNonNull(rule).getText();
        TopologyFields fields = Objects.requireNonNull(topology);
        List<String> warnings = new ArrayList<>();
        try {
            Board board = context.withWarnings(warnings::add).emptyBoard(typed);
            boolean suffixed = typed.contains(":");
            if (suffixed || showsSuffix) {
                fields.show(suffixed ? board.topology() : picked);
            }
            showsSuffix = suffixed;
            Board empty =
                    suffixed ? board : Board.empty(board.rule(), board.rule().boardFor(fields.topology()));
            warnings.addAll(initial.lossesOn(empty));
            chosen = Optional.of(empty);
            setErrorMessage(null);
            setMessage(
                    warnings.isEmpty() ? fields.explanation() : Words.sentence(warnings.getFirst()),
                    warnings.isEmpty() ? IMessageProvider.NONE : IMessageProvider.WARNING);
        } catch (LifeException fault) {
            chosen = Optional.empty();
            setErrorMessage(Words.sentence(fault));
        }
        getButton(IDialogConstants.OK_ID).setEnabled(chosen.isPresent());
    }
}
