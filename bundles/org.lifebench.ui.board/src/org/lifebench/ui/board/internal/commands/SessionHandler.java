package org.lifebench.ui.board.internal.commands;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.menus.UIElement;
import org.eclipse.ui.services.IEvaluationService;
import org.eclipse.ui.services.IServiceLocator;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.commands.Choices;

/** A command that acts on a board session. It follows that session for whether it is enabled and checked, and its label. */
final class SessionHandler extends AbstractHandler implements IElementUpdater {
    private record Look(boolean enabled, boolean checked, String label, String choice) {}

    private static final Look NO_BOARD = new Look(false, false, "", "");

    private final String commandId;
    private final BiConsumer<BoardSession, String> action;
    private Supplier<Optional<BoardSession>> session = Optional::empty;
    private Predicate<BoardSession> enabled = _ -> true;
    private Predicate<BoardSession> checked = _ -> false;
    private Function<BoardSession, String> label = _ -> "";
    private Function<BoardSession, String> choice = _ -> "";
    private Look shown = NO_BOARD;

    /** @param action is given the command's {@linkplain Choices choice} */
    SessionHandler(String commandId, BiConsumer<BoardSession, String> action) {
        this.commandId = commandId;
        this.action = action;
    }

    SessionHandler enabledWhen(Predicate<BoardSession> condition) {
        enabled = condition;
        return this;
    }

    SessionHandler checkedWhen(Predicate<BoardSession> condition) {
        checked = condition;
        return this;
    }

    /** Checks the item that has this choice. */
    SessionHandler chosen(Function<BoardSession, String> current) {
        choice = current;
        return this;
    }

    SessionHandler labelled(Function<BoardSession, String> text) {
        label = text;
        return this;
    }

    IHandlerActivation activate(IServiceLocator services, Supplier<Optional<BoardSession>> target) {
        session = target;
        return Objects.requireNonNull(services.getService(IHandlerService.class))
                .activateHandler(commandId, this);
    }

    /** Cheap when nothing has changed, since it is called for every frame. */
    void refresh(IServiceLocator services) {
        Look look = look();
        if (!look.equals(shown)) {
            shown = look;
            fireHandlerChanged(new HandlerEvent(this, true, false));
            // Toolbar items look at their handlers again only when asked to.
            Objects.requireNonNull(services.getService(IEvaluationService.class))
                    .requestEvaluation(commandId);
            refreshElements(services);
        }
    }

    private void refreshElements(IServiceLocator services) {
        Objects.requireNonNull(services.getService(ICommandService.class)).refreshElements(commandId, null);
    }

    private Look look() {
        return session.get()
                .map(it -> new Look(enabled.test(it), checked.test(it), label.apply(it), choice.apply(it)))
                .orElse(NO_BOARD);
    }

    @Override
    public boolean isEnabled() {
        return look().enabled();
    }

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        session.get().ifPresent(it -> action.accept(it, Choices.of(event)));
        // A click has toggled its own item, whether or not the session's state followed.
        refreshElements(PlatformUI.getWorkbench());
        return null;
    }

    @Override
    @NonNullByDefault({})
    @SuppressWarnings("rawtypes") // The platform's interface has a raw type.
    public void updateElement(UIElement element, Map parameters) {
        Look look = look();
        element.setChecked(
                look.checked() || parameters != null && look.choice().equals(parameters.get(Choices.PARAMETER)));
        if (!look.label().isEmpty()) {
            element.setText(look.label());
        }
    }
}
