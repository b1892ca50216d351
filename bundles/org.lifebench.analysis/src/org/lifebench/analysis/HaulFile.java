package org.lifebench.analysis;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.analysis.internal.apgcode.CanonicalApgcodes;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.files.TextFiles;
import org.lifebench.core.spi.Context;

/** A search's census as JSON, which is both what is printed and what is stored. The records here are its layout. */
public final class HaulFile {
    /** In version 1, an object of a hexagonal rule could be counted under several apgcodes. */
    private static final int VERSION = 2;

    private static final Gson GSON = new GsonBuilder().serializeNulls().create();

    // Gson leaves null what a file lacks, so every field is checked as it is read.
    @NonNullByDefault({})
    private record Versioned(Integer version) {}

    @NonNullByDefault({})
    private record Stored(
            Integer version,
            String rule,
            String symmetry,
            Long soups,
            List<Range> ranges,
            List<Count> objects,
            Count unsettled) {}

    @NonNullByDefault({})
    private record Range(String seed, Long from, Long count) {}

    @NonNullByDefault({})
    private record Count(String apgcode, @Nullable String name, Long count, List<Sample> samples) {}

    @NonNullByDefault({})
    private record Sample(String seed, Long index) {}

    private HaulFile() {}

    public static JsonElement json(Haul haul) {
        return GSON.toJsonTree(new Stored(
                VERSION,
                haul.rule(),
                haul.symmetry().label(),
                haul.soups(),
                haul.ranges().stream()
                        .map(it -> new Range(it.seed(), it.from(), it.count()))
                        .toList(),
                stored(haul.objects()),
                stored(haul.unsettled())));
    }

    public static JsonElement json(List<ObjectCount> counts) {
        return GSON.toJsonTree(stored(counts));
    }

    private static List<Count> stored(List<ObjectCount> counts) {
        return counts.stream().map(HaulFile::stored).toList();
    }

    private static Count stored(ObjectCount count) {
        return new Count(
                count.apgcode(),
                count.name().isPresent() ? count.name().get() : null,
                count.count(),
                count.soups().stream()
                        .map(it -> new Sample(it.seed(), it.index()))
                        .toList());
    }

    /** The apgcodes of a hexagonal rule are made canonical whatever the version, since an older file may have been merged where its rule was not known. */
    public static Haul read(Path path, Context context) throws LifeException {
        Haul haul = asStored(path);
        Rule rule;
        try {
            rule = context.near(path).emptyBoard(haul.rule()).unmarked().rule();
        } catch (LifeException unknownRule) {
            return haul;
        }
        return rule.isHexagonal() && Ash.suits(rule) ? haul.recoded(new CanonicalApgcodes(rule)::recoded) : haul;
    }

    private static Haul asStored(Path path) throws LifeException {
        try {
            String text = TextFiles.read(path);
            int version = required(
                    required(GSON.fromJson(text, Versioned.class), "version").version(), "version");
            if (version > VERSION) {
                throw new LifeException("it has version " + version + ", and needs a later Lifebench");
            }
            Stored file = GSON.fromJson(text, Stored.class);
            return new Haul(
                    required(file.rule(), "rule"),
                    Symmetry.named(required(file.symmetry(), "symmetry")),
                    each(
                            file.ranges(),
                            "ranges",
                            it -> new Haul.Range(
                                    required(it.seed(), "seed"),
                                    natural(it.from(), "from"),
                                    natural(it.count(), "count"))),
                    each(file.objects(), "objects", HaulFile::count),
                    count(required(file.unsettled(), "unsettled")));
        } catch (IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        } catch (JsonParseException fault) {
            throw new LifeException(
                    "this is not a census that 'search' wrote"
                            + (fault instanceof MissingField ? ": " + fault.getMessage() : ""),
                    fault);
        }
    }

    private static ObjectCount count(Count count) {
        return new ObjectCount(
                required(count.apgcode(), "apgcode"),
                natural(count.count(), "count"),
                each(
                        count.samples(),
                        "samples",
                        it -> new Soup(required(it.seed(), "seed"), natural(it.index(), "index"))));
    }

    private static <T, R> List<R> each(@Nullable List<T> items, String name, Function<T, R> read) {
        return required(items, name).stream()
                .map(item -> read.apply(required(item, name)))
                .toList();
    }

    private static long natural(@Nullable Long value, String name) {
        if (value == null || value < 0) {
            throw new MissingField(name);
        }
        return value;
    }

    private static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new MissingField(name);
        }
        return value;
    }

    private static final class MissingField extends JsonParseException {
        MissingField(String name) {
            super("it has no proper \"" + name + "\"");
        }
    }
}
