package org.lifebench.ui.files;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.lifebench.boards.BoardSource;
import org.lifebench.core.LifeException;

/** A board with no file. Each is distinct, even from another of the same name, and its id names its recovery file. */
@NonNullByDefault({})
public final class UntitledInput extends PlatformObject implements FilelessInput, IPersistableElement {
    public static final String EDITOR_ID = "org.lifebench.ui.board.editor";

    private final String name;
    private final BoardSource.Maker maker;

    private final String id;

    private UntitledInput(String name, BoardSource.Maker maker, String id) {
        this.name = name;
        this.maker = maker;
        this.id = id;
    }

    /** Opens a board that has no file yet, numbering its name if that is taken. */
    public static IEditorPart open(IWorkbenchPage page, String stem, BoardSource.Maker maker) throws PartInitException {
        List<String> taken = Stream.of(page.getEditorReferences())
                .map(IEditorReference::getPartName)
                .toList();
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + " " + number;
        }
        return page.openEditor(new UntitledInput(name, maker, UUID.randomUUID().toString()), EDITOR_ID);
    }

    /** For a board that is open, or that has a recovery file. */
    public static UntitledInput existing(String name, String id) {
        return new UntitledInput(
                name,
                _ -> {
                    throw new LifeException("its recovery file has gone");
                },
                id);
    }

    public String id() {
        return id;
    }

    public BoardSource source() {
        return new BoardSource.Untitled(id, name, maker);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public IPersistableElement getPersistable() {
        return this;
    }

    @Override
    public String getFactoryId() {
        return "org.lifebench.ui.untitled";
    }

    @Override
    public void saveState(IMemento memento) {
        memento.putString("name", name);
        memento.putString("id", id);
    }

    /** Lets the workbench put the board's tab back where it was. */
    public static final class Factory implements IElementFactory {
        @Override
        public IAdaptable createElement(IMemento memento) {
            return existing(memento.getString("name"), memento.getString("id"));
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UntitledInput input && id.equals(input.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String getToolTipText() {
        return name + " (not saved)";
    }
}
