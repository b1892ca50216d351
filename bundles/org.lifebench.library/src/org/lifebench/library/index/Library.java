package org.lifebench.library.index;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.lifebench.analysis.Claim;
import org.lifebench.analysis.Identifier;
import org.lifebench.analysis.Identity;
import org.lifebench.analysis.Patience;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.ExtensionPoint;
import org.lifebench.core.spi.Progress;
import org.lifebench.library.Category;
import org.lifebench.library.PatternCollection;
import org.lifebench.library.internal.ShelfReader;

/**
 * The index of some collections and shelves. One thread at a time calls {@link #update}, again and again, and any thread
 * may ask meanwhile for what is known so far. Shelves are polled, since the system's file events miss network drives,
 * folders that come and go, and the inside of archives.
 */
public final class Library {
    private static final Duration NEWS_INTERVAL = Duration.ofMillis(300);
    private static final Duration STUDY_OF_ONE = Duration.ofMillis(100);
    /** The first study also loads the engines, and compiles a kernel. */
    private static final Duration STUDY_OF_THE_FIRST = Duration.ofSeconds(3);

    private static final Duration STUDY_IN_AN_UPDATE = Duration.ofSeconds(1);
    private static final int GENERATIONS_STUDIED = 400;

    /** @param unread how many files are still to be read */
    public record Index(List<Entry> entries, int unread) {}

    private record Place(List<Entry> list, int at) {}

    private final List<Contribution<PatternCollection>> collections;
    private final Context context;
    private final ShelfReader reader;
    private final Runnable listener;
    private final List<Entry> collected = new ArrayList<>();
    private final Queue<Place> unstudied = new ArrayDeque<>();
    private Map<ShelfReader.Stamp, List<Entry>> files = new LinkedHashMap<>();
    private boolean hasCollected;
    private boolean hasStudied;
    private long newsDue;
    private volatile Index index = new Index(List.of(), 0);

    /** @param listener is told, on the updating thread, that there is a new index */
    public Library(List<Contribution<PatternCollection>> collections, Context context, Runnable listener) {
        this.collections = collections;
        this.context = context;
        this.reader = new ShelfReader(context);
        this.listener = listener;
    }

    public Index index() {
        return index;
    }

    /** Reads what is new or changed, and then spends a while on finding kinds and periods. Tells whether work is left. */
    public boolean update(List<Shelf> shelves, Progress progress) {
        if (!hasCollected) {
            collected.addAll(collected(collections, context));
            hasCollected = true;
            publish(0);
        }
        List<ShelfReader.Stamp> stamps = shelves.stream()
                .flatMap(shelf -> reader.list(shelf).stream())
                .distinct()
                .toList();
        if (!stamps.equals(List.copyOf(files.keySet()))) {
            read(stamps, progress);
        }
        if (!unstudied.isEmpty()) {
            Progress session = progress.within(STUDY_IN_AN_UPDATE);
            while (!unstudied.isEmpty() && !session.isCancelled()) {
                study(unstudied.remove(), progress);
            }
            publish(0);
        }
        return !unstudied.isEmpty();
    }

    /** A collection that fails gives one unreadable entry. */
    public static List<Entry> collected(List<Contribution<PatternCollection>> collections, Context context) {
        List<Entry> collected = new ArrayList<>();
        collections.forEach(collection -> collect(collection, context, collected));
        return collected;
    }

    private static void collect(Contribution<PatternCollection> collection, Context context, List<Entry> collected) {
        String source = collection.descriptor().name();
        try {
            for (PatternCollection.Specimen specimen : collection.call(it -> it.specimens(context))) {
                Document document = specimen.document();
                collected.add(Entry.of(
                        new Origin(source, document.description().name(), Optional.empty(), _ -> document),
                        specimen.category(),
                        document));
            }
        } catch (LifeException failure) {
            collected.add(Entry.unreadable(
                    new Origin(source, source, Optional.empty(), _ -> {
                        throw failure;
                    }),
                    LifeException.describe(failure)));
        }
    }

    private void read(List<ShelfReader.Stamp> stamps, Progress progress) {
        Map<ShelfReader.Stamp, List<Entry>> known = files;
        files = new LinkedHashMap<>();
        stamps.forEach(stamp -> files.put(stamp, known.getOrDefault(stamp, new ArrayList<>())));
        Queue<ShelfReader.Stamp> unread = new ArrayDeque<>(
                stamps.stream().filter(it -> !known.containsKey(it)).toList());
        for (; !unread.isEmpty() && !progress.isCancelled(); unread.remove()) {
            List<Entry> entries = Objects.requireNonNull(files.get(unread.element()));
            reader.read(unread.element(), entry -> {
                if (entry.category() == Category.OTHER && entry.document().isPresent()) {
                    unstudied.add(new Place(entries, entries.size()));
                }
                entries.add(entry);
                if (System.nanoTime() - newsDue > 0) {
                    publish(unread.size());
                }
            });
        }
        unread.forEach(files::remove);
        publish(0);
    }

    private void study(Place place, Progress progress) {
        Entry entry = place.list().get(place.at());
        Duration limit = hasStudied ? STUDY_OF_ONE : STUDY_OF_THE_FIRST;
        hasStudied = true;
        try {
            Identity identity = Identifier.identify(
                    entry.read(context).board(), Patience.upTo(GENERATIONS_STUDIED), context, progress.within(limit));
            Claim.Behaviour.of(identity)
                    .ifPresent(behaviour -> place.list().set(place.at(), entry.behaving(behaviour)));
        } catch (LifeException notSoon) {
            // It stays among the others.
        }
    }

    private void publish(int unread) {
        index = new Index(
                Stream.concat(collected.stream(), files.values().stream().flatMap(List::stream))
                        .toList(),
                unread);
        newsDue = System.nanoTime() + NEWS_INTERVAL.toNanos();
        listener.run();
    }

    /** The installed collections. */
    public static List<Contribution<PatternCollection>> collections(Catalog catalog) {
        return catalog.contributions(new ExtensionPoint<>(PatternCollection.POINT, PatternCollection.class));
    }
}
