package org.lifebench.ui.board.internal.commands;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.ui.Contexts;
import org.lifebench.ui.board.Boards;
import org.lifebench.ui.board.internal.dialogs.BoardDialog;
import org.lifebench.ui.board.internal.dialogs.PictureDialog;

/** The commands that open an editor, and so need no board. */
public final class OpenHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        Shell shell = page.getWorkbenchWindow().getShell();
        String id = event.getCommand().getId();
        try {
            switch (id.substring(id.lastIndexOf('.') + 1)) {
                case "new" -> newBoard(page, shell);
                case "open" -> openFiles(page, shell);
                case "openClipboard" -> openClipboard(page, shell);
                case "importPicture" -> importPicture(page, shell);
                default -> throw new ExecutionException("There is no way to " + id);
            }
        } catch (PartInitException | LifeException failure) {
            MessageDialog.openError(shell, "Not Opened", Contexts.sentence(LifeException.describe(failure)));
        }
        return null;
    }

    private static void newBoard(IWorkbenchPage page, Shell shell) throws PartInitException, LifeException {
        Optional<Board> chosen = BoardDialog.forNewBoard(shell, Contexts.quiet().emptyBoard("Life"))
                .ask();
        if (chosen.isPresent()) {
            Boards.openUntitled(page, freeName(page, "Untitled"), _ -> Document.of(chosen.get()));
        }
    }

    private static void openFiles(IWorkbenchPage page, Shell shell) throws PartInitException {
        Stream<String> extensions =
                Contexts.quiet().catalog().readers().stream().flatMap(it -> it.descriptor().extensions().stream());
        FileDialog dialog = fileDialog(
                shell, SWT.MULTI, "Open Pattern", "Patterns", Stream.concat(extensions, Stream.of("gz", "txt")));
        if (dialog.open() != null) {
            for (String name : dialog.getFileNames()) {
                Boards.open(page, Path.of(dialog.getFilterPath()).resolve(name));
            }
        }
    }

    private static void openClipboard(IWorkbenchPage page, Shell shell) throws PartInitException, LifeException {
        Clipboard clipboard = new Clipboard(shell.getDisplay());
        try {
            if (clipboard.getContents(TextTransfer.getInstance()) instanceof String text) {
                Boards.openUntitled(
                        page,
                        freeName(page, "Clipboard"),
                        context -> new PatternFiles(context).read(text).document());
            } else if (clipboard.getContents(ImageTransfer.getInstance()) instanceof ImageData image) {
                importPicture(page, shell, "Clipboard", () -> {
                    ImageLoader encoder = new ImageLoader();
                    encoder.data = new ImageData[] {image};
                    ByteArrayOutputStream png = new ByteArrayOutputStream();
                    encoder.save(png, SWT.IMAGE_PNG);
                    return new ByteArrayInputStream(png.toByteArray());
                });
            } else {
                throw new LifeException("the clipboard holds neither text nor a picture");
            }
        } finally {
            clipboard.dispose();
        }
    }

    private static void importPicture(IWorkbenchPage page, Shell shell) throws PartInitException {
        String file = fileDialog(
                        shell, SWT.SINGLE, "Import Picture", "Pictures", Stream.of("png", "bmp", "gif", "jpg", "jpeg"))
                .open();
        if (file != null) {
            String name = String.valueOf(Path.of(file).getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
            importPicture(page, shell, name, () -> Files.newInputStream(Path.of(file)));
        }
    }

    private static void importPicture(IWorkbenchPage page, Shell shell, String name, Callable<InputStream> source)
            throws PartInitException {
        Optional<Board> board = new PictureDialog(shell, source).ask();
        if (board.isPresent()) {
            Boards.openUntitled(page, freeName(page, name), _ -> Document.of(board.get()));
        }
    }

    private static FileDialog fileDialog(Shell shell, int style, String title, String kind, Stream<String> extensions) {
        FileDialog dialog = new FileDialog(shell, SWT.OPEN | style);
        dialog.setText(title);
        dialog.setFilterNames(new String[] {kind, "All files"});
        String filter = extensions
                .distinct()
                .map(it -> "*." + it + ";*." + it.toUpperCase(Locale.ROOT))
                .collect(Collectors.joining(";"));
        dialog.setFilterExtensions(new String[] {filter, "*"});
        return dialog;
    }

    private static String freeName(IWorkbenchPage page, String stem) {
        List<String> taken = Stream.of(page.getEditorReferences())
                .map(IEditorReference::getPartName)
                .toList();
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + " " + number;
        }
        return name;
    }
}
