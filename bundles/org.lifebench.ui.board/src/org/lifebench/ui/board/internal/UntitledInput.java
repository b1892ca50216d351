package org.lifebench.ui.board.internal;

import java.util.UUID;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.lifebench.core.LifeException;
import org.lifebench.ui.board.Boards;

/** A board with no file. Each is distinct, even from another of the same name, and its id names its recovery file. */
@NonNullByDefault({})
public final class UntitledInput extends PlatformObject implements IEditorInput, IPersistableElement {
    private final String name;
    private final Boards.Maker maker;

    private final String id;

    private UntitledInput(String name, Boards.Maker maker, String id) {
        this.name = name;
        this.maker = maker;
        this.id = id;
    }

    public UntitledInput(String name, Boards.Maker maker) {
        this(name, maker, UUID.randomUUID().toString());
    }

    /** One that has nothing but its recovery file. */
    public static UntitledInput recovered(String name, String id) {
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

    Boards.Maker maker() {
        return maker;
    }

    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return ImageDescriptor.getMissingImageDescriptor();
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
        return "org.lifebench.ui.board.untitled";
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
            return recovered(memento.getString("name"), memento.getString("id"));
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
