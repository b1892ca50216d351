package org.lifebench.ui.board.internal.commands;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.lifebench.ui.Overlay;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.settings.Setting;

/** One item for each overlay, which switches it on and off. */
public final class OverlayMenu extends CompoundContributionItem {
    public static boolean isOn(String id) {
        return Setting.HIDDEN_OVERLAYS.text().lines().noneMatch(id::equals);
    }

    private static void set(String id, boolean on) {
        Setting.HIDDEN_OVERLAYS.set(Stream.concat(
                        Setting.HIDDEN_OVERLAYS.text().lines().filter(it -> !it.equals(id)),
                        on ? Stream.empty() : Stream.of(id))
                .collect(Collectors.joining("\n")));
    }

    @Override
    @NonNullByDefault({})
    protected IContributionItem[] getContributionItems() {
        return Contexts.catalog().contributions(Overlay.POINT).stream()
                .map(overlay -> {
                    Action toggle =
                            new Action(
                                    LegacyActionTools.escapeMnemonics(
                                            overlay.descriptor().name()),
                                    IAction.AS_CHECK_BOX) {
                                @Override
                                public void run() {
                                    set(overlay.id(), isChecked());
                                }
                            };
                    toggle.setChecked(isOn(overlay.id()));
                    return new ActionContributionItem(toggle);
                })
                .toArray(IContributionItem[]::new);
    }
}
