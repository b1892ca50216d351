package org.lifebench.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.lifebench.simulation.BoardEvent;

/** The open boards that are laid over each other. A view of any of them shows the rest, each in its own tint. Thread-safe. */
public final class Layers {
    public static final int USUAL_OPACITY = 60;

    private static final List<Integer> TINTS =
            List.of(0xff5c5c, 0x4da3ff, 0xffb020, 0xc77dff, 0x20c9b8, 0xff7ac2, 0x9acd32);

    /**
     * @param tint as 0xRRGGBB
     * @param opacity in per cent
     */
    public record Layer(OpenBoard board, int tint, int opacity) {}

    private final List<Layer> layers = new CopyOnWriteArrayList<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Consumer<BoardEvent> relay = event -> {
        if (event instanceof BoardEvent.NewFrame) {
            changed();
        }
    };

    /** It hears, on any thread, of a change to the layers or to their cells. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    public Optional<Layer> of(OpenBoard board) {
        return layers.stream().filter(it -> it.board() == board).findFirst();
    }

    /** The others, starting with the one after it; none if it is no layer itself. */
    public List<Layer> over(OpenBoard board) {
        List<Layer> others = new ArrayList<>(layers);
        int at = others.stream().map(Layer::board).toList().indexOf(board);
        Collections.rotate(others, -at);
        return at < 0 ? List.of() : others.subList(1, others.size());
    }

    /** If the board below is no layer yet, the two start a new set. */
    public synchronized void lay(OpenBoard above, OpenBoard below) {
        if (of(below).isEmpty()) {
            layers.forEach(layer -> remove(layer.board()));
        }
        add(above);
        add(below);
    }

    /** It gets the first tint that is free. */
    private void add(OpenBoard board) {
        if (of(board).isEmpty()) {
            int tint = TINTS.stream()
                    .filter(colour -> layers.stream().noneMatch(it -> it.tint() == colour))
                    .findFirst()
                    .orElse(TINTS.get(layers.size() % TINTS.size()));
            layers.add(new Layer(board, tint, USUAL_OPACITY));
            board.simulation().addListener(relay);
            changed();
        }
    }

    public synchronized void remove(OpenBoard board) {
        if (layers.removeIf(it -> it.board() == board)) {
            board.simulation().removeListener(relay);
            changed();
        }
    }

    /** Nothing happens if the board is no layer. */
    public synchronized void setLook(OpenBoard board, int tint, int opacity) {
        layers.replaceAll(it -> it.board() == board ? new Layer(board, tint, Math.clamp(opacity, 0, 100)) : it);
        changed();
    }
}
