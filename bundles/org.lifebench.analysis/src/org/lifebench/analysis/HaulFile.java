package org.lifebench.analysis;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonSerializer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.analysis.internal.apgcode.CanonicalApgcodes;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.files.SafeFile;
import org.lifebench.core.files.TextFiles;
import org.lifebench.core.spi.Context;

/** A search's census as JSON, which is both what is printed and what is stored. The records here are its layout. */
public final class HaulFile {
    /**
     * In version 1, an object of a hexagonal rule could be counted under several apgcodes. Before version 3, symmetric soups were not
     * Catagolue's, and there was no record of growing or long-lived soups.
     */
    private static final int VERSION = 3;

    private static final Gson WITHOUT_NULLS = new Gson();
    private static final Gson GSON = new GsonBuilder()
            .serializeNulls()
            .registerTypeAdapter(
                    Sample.class, (JsonSerializer<Sample>) (sample, _, _) -> WITHOUT_NULLS.toJsonTree(sample))
            .create();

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
            Count unsettled,
            Boolean formerSoups,
            List<Count> growing,
            List<Lived> longestLived) {}

    @NonNullByDefault({})
    private record Lived(String seed, Long index, Long lifespan) {}

    @NonNullByDefault({})
    private record Range(String seed, Long from, Long count) {}

    @NonNullByDefault({})
    private record Count(String apgcode, @Nullable String name, Long count, List<Sample> samples) {}

    @NonNullByDefault({})
    private record Sample(String seed, Long index, @Nullable String cells) {}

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
                stored(haul.unsettled()),
                haul.formerSoups(),
                stored(haul.growing()),
                haul.longestLived().stream()
                        .map(it -> new Lived(it.soup().seed(), it.soup().index(), it.generations()))
                        .toList()));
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
                        .map(it -> new Sample(
                                it.seed(),
                                it.index(),
                                it.stored().isPresent() ? it.stored().get() : null))
                        .toList());
    }

    /** The apgcodes of a hexagonal rule are made canonical whatever the version, since an older file may have been merged where its rule was not known. */
    public static Haul read(Path path, Context context) throws LifeException {
        Haul haul;
        try {
            haul = parse(TextFiles.read(path));
        } catch (IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        }
        Rule rule;
        try {
            rule = context.near(path).emptyBoard(haul.rule()).unmarked().rule();
        } catch (LifeException unknownRule) {
            return haul;
        }
        return rule.isHexagonal() && Ash.suits(rule) ? haul.recoded(new CanonicalApgcodes(rule)::recoded) : haul;
    }

    public static void write(Haul haul, Path file) throws LifeException {
        SafeFile.writeText(file, json(haul) + "\n");
    }

    public static Haul parse(String text) throws LifeException {
        try {
            int version = required(
                    required(GSON.fromJson(text, Versioned.class), "version").version(), "version");
            if (version > VERSION) {
                throw new LifeException("it has version " + version + ", and needs a later Lifebench");
            }
            Stored file = GSON.fromJson(text, Stored.class);
            Symmetry symmetry = Symmetry.named(required(file.symmetry(), "symmetry"));
            boolean former = version < VERSION ? symmetry != Symmetry.C1 : required(file.formerSoups(), "formerSoups");
            UnaryOperator<Soup> migrated =
                    soup -> former && soup.stored().isEmpty() ? FormerSoups.withCells(soup, symmetry) : soup;
            return new Haul(
                    required(file.rule(), "rule"),
                    symmetry,
                    former,
                    each(
                            file.ranges(),
                            "ranges",
                            it -> new Haul.Range(
                                    required(it.seed(), "seed"),
                                    natural(it.from(), "from"),
                                    natural(it.count(), "count"))),
                    each(file.objects(), "objects", it -> count(it, migrated)),
                    count(required(file.unsettled(), "unsettled"), migrated),
                    version < VERSION ? List.of() : each(file.growing(), "growing", it -> count(it, migrated)),
                    version < VERSION
                            ? List.of()
                            : each(
                                    file.longestLived(),
                                    "longestLived",
                                    it -> new Haul.Lifespan(
                                            new Soup(required(it.seed(), "seed"), natural(it.index(), "index")),
                                            natural(it.lifespan(), "lifespan"))));

        } catch (JsonParseException fault) {
            throw new LifeException(
                    "this is not a census that 'search' wrote"
                            + (fault instanceof MissingField ? ": " + fault.getMessage() : ""),
                    fault);
        }
    }

    private static ObjectCount count(Count count, UnaryOperator<Soup> migrated) {
        return new ObjectCount(
                required(count.apgcode(), "apgcode"),
                natural(count.count(), "count"),
                each(
                        count.samples(),
                        "samples",
                        it -> migrated.apply(new Soup(
                                required(it.seed(), "seed"),
                                natural(it.index(), "index"),
                                it.cells() instanceof String cells ? Optional.of(cells) : Optional.empty()))));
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
