package org.lifebench.ui.guide.internal;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.lifebench.core.Board;
import org.lifebench.core.Cell;
import org.lifebench.core.Document;
import org.lifebench.simulation.Simulation;
import org.lifebench.simulation.Speed;
import org.lifebench.simulation.StopConditions;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.SessionChange;
import org.lifebench.ui.files.UntitledInput;

/** The board that the tutorial plays on. It is an ordinary one, so that all its tools and keys can be tried. */
final class LessonBoard {
    private static final String NAME = "Tutorial";

    /** How long a lesson's first generation stays before it runs. */
    private static final int HOLD_MILLIS = 1500;

    private final IWorkbenchPage page;
    private final Runnable looper = this::loop;
    private final Runnable starter = this::start;
    private Optional<BoardSession> session = Optional.empty();
    private BigInteger length = BigInteger.ZERO;
    private boolean holding;

    LessonBoard(IWorkbenchPage page) {
        this.page = page;
    }

    void play(Lesson lesson, Board start) throws PartInitException {
        Optional<IEditorPart> open = Stream.of(page.getEditorReferences())
                .filter(it -> it.getName().equals(NAME))
                .map(it -> it.getEditor(true))
                .filter(it -> it != null && it.getEditorInput() instanceof UntitledInput)
                .findFirst();
        IEditorPart editor = open.isPresent() ? open.get() : UntitledInput.open(page, NAME, _ -> Document.of(start));
        page.activate(editor);
        ActiveBoard.whenLoaded(editor, loaded -> begin(loaded, lesson, start));
    }

    private void begin(BoardSession loaded, Lesson lesson, Board start) {
        letGo();
        session = Optional.of(loaded);
        length = BigInteger.valueOf(lesson.length());
        Simulation simulation = loaded.simulation();
        simulation.stop();
        simulation.stopWhen(new StopConditions(Optional.empty(), lesson.length() == 0, false, Optional.empty()));
        simulation.changeSpeed(_ -> new Speed(Speed.Pace.STEADY, lesson.speed(), 2));
        boolean untouched = !simulation.isDirty();
        simulation.edit("Start Lesson", _ -> start);
        // Only what the pupil drew is worth asking about on closing.
        simulation.nextFrame().thenAccept(frame -> {
            if (untouched) {
                simulation.markSaved(frame.revision());
            }
        });
        if (lesson.length() > 0) {
            hold();
            loaded.addListener(Set.of(SessionChange.FRAME), looper);
        }
        loaded.cursor().placeAt(new Cell(0, 0));
        // A new editor chooses its own first view once it has been laid out.
        Display.getCurrent()
                .asyncExec(() -> loaded.look(
                        view -> view.filledWith(Document.of(start).extent().grown(lesson.margin()))));
    }

    /** A board that the pupil has drawn on in mid-run is left to run on. */
    private void loop() {
        session.filter(it -> !holding
                        && it.frame().isRunning()
                        && it.frame().reached().compareTo(length) >= 0
                        && it.frame().origin().generation().signum() == 0)
                .ifPresent(it -> {
                    it.simulation().stop();
                    it.simulation().goTo(BigInteger.ZERO);
                    hold();
                });
    }

    private void hold() {
        holding = true;
        Display.getCurrent().timerExec(HOLD_MILLIS, starter);
    }

    /** Unless the pupil has begun to step it meanwhile. */
    private void start() {
        holding = false;
        session.filter(it -> it.frame().reached().signum() == 0)
                .ifPresent(it -> it.simulation().start());
    }

    void letGo() {
        Display.getCurrent().timerExec(-1, starter);
        session.ifPresent(it -> it.removeListener(looper));
        session = Optional.empty();
    }
}
