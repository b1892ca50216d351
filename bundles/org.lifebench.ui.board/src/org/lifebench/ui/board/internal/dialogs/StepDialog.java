package org.lifebench.ui.board.internal.dialogs;

import java.math.BigInteger;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.simulation.Speed;
import org.lifebench.ui.parts.Forms;

/** Asks for the step as a power. Faster and Slower then change its exponent. */
public final class StepDialog extends FormDialog<Speed> {
    private static final int GREATEST_EXPONENT = 4096;

    private final Speed initial;

    public StepDialog(Shell parent, Speed initial) {
        super(parent, "Set Step");
        this.initial = initial;
    }

    @Override
    protected Reading<Speed> createFields(Composite form) {
        label(form, "&Base:");
        Combo base = new Combo(form, SWT.NONE);
        base.setItems("2", "8", "10");
        base.setText(String.valueOf(initial.base()));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(base);
        Spinner exponent = Forms.number(form, "&Exponent:", Math.max(initial.steadyLevel(), 0), 0, GREATEST_EXPONENT);
        hint(form, "Faster and Slower multiply and divide the step by the base.");
        return () -> {
            BigInteger typed = Counts.parse(base.getText());
            if (typed.compareTo(BigInteger.TWO) < 0 || typed.compareTo(BigInteger.valueOf(Speed.GREATEST_BASE)) > 0) {
                throw new LifeException("the base is from 2 to " + Counts.format(Speed.GREATEST_BASE));
            }
            boolean staysSlow = exponent.getSelection() == 0 && initial.level() < 0;
            return new Speed(
                    Speed.Pace.STEADY, staysSlow ? initial.level() : exponent.getSelection(), typed.intValue());
        };
    }
}
