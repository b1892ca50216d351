package org.lifebench.ui.workspace.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.viewers.BaseLabelProvider;
import org.eclipse.jface.viewers.DecorationContext;
import org.eclipse.jface.viewers.IDecoration;
import org.eclipse.jface.viewers.ILightweightLabelDecorator;
import org.eclipse.jface.viewers.LabelProviderChangedEvent;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.render.Raster;
import org.lifebench.render.Themes;
import org.lifebench.render.Viewport;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.workspace.Projects;

/** Gives a pattern file its picture, rule and size. The platform calls it in the background. */
@NonNullByDefault({})
public final class PatternDecorator extends BaseLabelProvider implements ILightweightLabelDecorator {
    private static final long LARGEST_FILE = 4 << 20;
    private static final int LONGEST_RULE = 24;
    private static final int ICON = 16;

    private final PatternFiles files = new PatternFiles(Contexts.quiet());
    private final Predicate<String> isPattern = files.patternNames();
    private final IResourceChangeListener watcher = this::changed;

    public PatternDecorator() {

        ResourcesPlugin.getWorkspace().addResourceChangeListener(watcher, IResourceChangeEvent.POST_CHANGE);
    }

    private void changed(IResourceChangeEvent event) {
        List<IResource> changed = new ArrayList<>();
        SafeRunner.run(() -> event.getDelta().accept(delta -> {
            if (delta.getKind() == IResourceDelta.CHANGED
                    && isPattern.test(delta.getResource().getName())) {
                changed.add(delta.getResource());
            }
            return true;
        }));
        if (!changed.isEmpty()) {
            fireLabelProviderChanged(new LabelProviderChangedEvent(this, changed.toArray()));
        }
    }

    @Override
    public void decorate(Object element, IDecoration decoration) {
        if (element instanceof IFile file
                && isPattern.test(file.getName())
                && file.getLocation() instanceof IPath place
                && place.toFile().length() <= LARGEST_FILE) {
            try {
                if (file.findMaxProblemSeverity(Projects.PROBLEM, false, IResource.DEPTH_ZERO)
                        == IMarker.SEVERITY_ERROR) {
                    decoration.addOverlay(
                            PlatformUI.getWorkbench()
                                    .getSharedImages()
                                    .getImageDescriptor(ISharedImages.IMG_DEC_FIELD_ERROR),
                            IDecoration.BOTTOM_LEFT);
                }
                describe(files.read(place.toPath()).document().board(), decoration);
            } catch (CoreException | LifeException unreadable) {
                // The Problems view says why.
            }
        }
    }

    private static void describe(Board board, IDecoration decoration) {
        if (decoration.getDecorationContext() instanceof DecorationContext context) {
            context.putProperty(IDecoration.ENABLE_REPLACE, true);
        }
        String rule = board.ruleText();
        decoration.addSuffix("  " + (rule.length() > LONGEST_RULE ? rule.substring(0, LONGEST_RULE) + "…" : rule) + ", "
                + board.pattern()
                        .bounds()
                        .map(box -> Counts.format(box.width()) + " × " + Counts.format(box.height()))
                        .orElse("empty"));
        decoration.addOverlay(
                ImageDescriptor.createFromImageDataProvider(new Thumbnail(Stream.of(1, 2)
                        .map(scale -> pixels(board, ICON * scale))
                        .toList())),
                IDecoration.REPLACE);
    }

    private static List<Integer> pixels(Board board, int side) {
        // Fitting leaves a margin, for which an icon has no room.
        Viewport view = Viewport.INITIAL
                .resized(side + Viewport.MARGIN, side + Viewport.MARGIN)
                .fitted(Document.of(board).extent())
                .resized(side, side);
        Raster raster = Raster.of(board, view, Themes.NIGHT.theme(false), false);
        return IntStream.range(0, side * side)
                .mapToObj(at -> raster.colourAt(at % side, at / side))
                .toList();
    }

    /** A record, so that equal pictures share one image. It has the pixels at 100% and at 200%. */
    private record Thumbnail(List<List<Integer>> sizes) implements ImageDataProvider {
        @Override
        public ImageData getImageData(int zoom) {
            if (zoom != 100 && zoom != 200) {
                return null;
            }
            int side = ICON * zoom / 100;
            ImageData data = new ImageData(side, side, 24, new PaletteData(0xff0000, 0xff00, 0xff));
            data.setPixels(
                    0,
                    0,
                    side * side,
                    sizes.get(zoom / 100 - 1).stream()
                            .mapToInt(Integer::intValue)
                            .toArray(),
                    0);
            return data;
        }
    }

    @Override
    public void dispose() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(watcher);
        super.dispose();
    }
}
