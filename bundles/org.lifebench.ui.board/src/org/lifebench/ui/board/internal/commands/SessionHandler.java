package org.lifebench.ui.board.internal.commands;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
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

/** A command that acts on a board session. It follows that session for whether it is enabled and checked, and its label. */
final class SessionHandler extends AbstractHandler implements IElementUpdater {
    private record Look(boolean enabled, boolean checked, String label) {}

    final String commandId;
    private final Consumer<BoardSession> action;
    private Supplier<Optional<BoardSession>> session = Optional::empty;
    private Predicate<BoardSession> enabled = _ -> true;
    private Predicate<BoardSession> checked = _ -> false;
    private Function<BoardSession, String> label = _ -> "";
    private Look shown = new Look(false, false, "");

    SessionHandler(String commandId, Consumer<BoardSession> action) {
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
                .map(it -> new Look(enabled.test(it), checked.test(it), label.apply(it)))
                .orElse(new Look(false, false, ""));
    }

    @Override
    public boolean isEnabled() {
        return look().enabled();
    }

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        session.get().ifPresent(action);
        // A click has toggled its own item, whether or not the session's state followed.
        refreshElements(PlatformUI.getWorkbench());
        return null;
    }

    @Override
    @NonNullByDefault({})
    @SuppressWarnings("rawtypes") // The platform's interface has a raw type.
    public void updateElement(UIElement element, Map parameters) {
        Look look = look();
        element.setChecked(look.checked());
        if (!look.label().isEmpty()) {
            element.setText(look.label());
        }
    }
}
