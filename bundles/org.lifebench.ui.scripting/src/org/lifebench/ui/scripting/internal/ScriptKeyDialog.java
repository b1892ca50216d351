package org.lifebench.ui.scripting.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeyBinding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.KeySequenceText;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.keys.IBindingService;
import org.lifebench.ui.commands.Choices;
import org.lifebench.ui.parts.Forms;

/** Asks for the key that runs a script. It becomes one of the user's own bindings, which the Keys preferences list too. */
@NonNullByDefault({})
final class ScriptKeyDialog extends Dialog {
    private static final String ON_A_BOARD = "org.lifebench.ui.board";

    private final Path script;
    private final IBindingService keys = PlatformUI.getWorkbench().getService(IBindingService.class);
    private final ParameterizedCommand command;
    private KeySequenceText typed;

    ScriptKeyDialog(Shell shell, Path script) {
        super(shell);
        this.script = script;
        this.command = ParameterizedCommand.generateCommand(
                PlatformUI.getWorkbench().getService(ICommandService.class).getCommand(ScriptHandler.RUN),
                Map.of(Choices.PARAMETER, script.toString()));
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Set Key for Script");
        Composite area = (Composite) super.createDialogArea(parent);
        Forms.note(area, "Press the key that should run " + script.getFileName() + " on a board.");
        Text field = new Text(area, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .hint(convertWidthInCharsToPixels(70), SWT.DEFAULT)
                .applyTo(field);
        Label use = Forms.note(area, "Backspace takes the key away.");
        typed = new KeySequenceText(field);
        typed.setKeyStrokeLimit(1);
        Stream.of(keys.getBindings())
                .filter(it -> command.equals(it.getParameterizedCommand()))
                .findFirst()
                .ifPresent(it -> typed.setKeySequence((KeySequence) it.getTriggerSequence()));
        typed.addPropertyChangeListener(_ -> Forms.say(use, presentUse(typed.getKeySequence())));
        keys.setKeyFilterEnabled(false);
        field.addListener(SWT.Dispose, _ -> keys.setKeyFilterEnabled(true));
        return area;
    }

    private String presentUse(KeySequence sequence) {
        for (Binding other : keys.getBindings()) {
            if (isFor(other, sequence)
                    && other.getParameterizedCommand() != null
                    && !command.equals(other.getParameterizedCommand())) {
                try {
                    return "This takes the key from "
                            + other.getParameterizedCommand().getCommand().getName() + ".";
                } catch (NotDefinedException uninstalled) {
                    return "";
                }
            }
        }
        return "";
    }

    private boolean isFor(Binding binding, KeySequence sequence) {
        return binding.getTriggerSequence().equals(sequence)
                && Set.of(
                                keys.getActiveScheme().getId(),
                                "org.lifebench.ui.keys.common",
                                IBindingService.DEFAULT_DEFAULT_ACTIVE_SCHEME_ID)
                        .contains(binding.getSchemeId());
    }

    @Override
    protected void okPressed() {
        KeySequence sequence = typed.getKeySequence();
        List<Binding> bindings = new ArrayList<>(List.of(keys.getBindings()));
        bindings.removeIf(it -> it.getType() == Binding.USER
                && it.getParameterizedCommand() != null
                && (command.equals(it.getParameterizedCommand()) || isFor(it, sequence)));
        if (!sequence.isEmpty() && sequence.isComplete()) {
            bindings.add(new KeyBinding(
                    sequence, command, keys.getActiveScheme().getId(), ON_A_BOARD, null, null, null, Binding.USER));
        }
        SafeRunner.run(() -> keys.savePreferences(keys.getActiveScheme(), bindings.toArray(Binding[]::new)));
        super.okPressed();
    }
}
