package org.lifebench.ui.guide.internal;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.jobs.LatestJob;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;

/** The lessons' words, beside the board that plays them. */
@NonNullByDefault({})
public final class TutorialView extends ViewPart {
    static final String ID = "org.lifebench.ui.guide.lessons";

    private LessonBoard board;
    private LatestJob loading;
    private Combo contents;
    private StyledText text;
    private Button back;
    private Button next;

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.swtDefaults().applyTo(parent);
        board = new LessonBoard(getSite().getPage());
        contents = new Combo(parent, SWT.READ_ONLY);
        IntStream.range(0, Lesson.ALL.size())
                .forEach(at -> contents.add(at + 1 + ". " + Lesson.ALL.get(at).title()));
        contents.select(0);
        contents.addListener(SWT.Selection, _ -> play());
        Forms.nameForReaders(contents, "Lesson");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(contents);
        Composite buttons = Forms.row(parent, 3);
        ((GridLayout) buttons.getLayout()).makeColumnsEqualWidth = true;
        back = Forms.button(buttons, SWT.PUSH, "Back", () -> turn(-1));
        Forms.button(buttons, SWT.PUSH, "Replay", this::play).setToolTipText("Start this lesson again");
        next = Forms.button(buttons, SWT.PUSH, "Next", () -> turn(1));
        Stream.of(buttons.getChildren()).forEach(GridDataFactory.fillDefaults().grab(true, false)::applyTo);
        text = Forms.prose(parent, "The lesson");
        text.setFont(JFaceResources.managerFor(text)
                .create(JFaceResources.getDefaultFontDescriptor().increaseHeight(2)));
        text.setLineSpacing(2);
        loading = LatestJob.of(parent, "Loading the lesson", refusal -> text.setText(Words.sentence(refusal)));
        show();
    }

    private void turn(int by) {
        contents.select(contents.getSelectionIndex() + by);
        play();
    }

    private Lesson show() {
        Lesson lesson = Lesson.ALL.get(contents.getSelectionIndex());
        Forms.say(text, lesson.title(), "\n" + lesson.text());
        back.setEnabled(lesson != Lesson.ALL.getFirst());
        next.setEnabled(lesson != Lesson.ALL.getLast());
        return lesson;
    }

    void play() {
        Lesson lesson = show();
        loading.start(_ -> lesson.board(Contexts.quiet()), start -> SafeRunner.run(() -> board.play(lesson, start)));
    }

    @Override
    public void setFocus() {
        (next.isEnabled() ? next : back).setFocus();
    }

    @Override
    public void dispose() {
        if (board != null) {
            board.letGo();
        }
        super.dispose();
    }
}
