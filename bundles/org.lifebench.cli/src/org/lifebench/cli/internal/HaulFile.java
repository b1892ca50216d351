package org.lifebench.cli.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.lifebench.analysis.Haul;
import org.lifebench.analysis.ObjectCount;
import org.lifebench.analysis.Soup;
import org.lifebench.analysis.Symmetry;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;

/** A search's census as JSON, which is both what is printed and what is stored. */
final class HaulFile {
    private static final int VERSION = 1;

    private HaulFile() {}

    static JsonObject json(Haul haul) {
        JsonObject file = new JsonObject();
        file.addProperty("version", VERSION);
        file.addProperty("rule", haul.rule());
        file.addProperty("symmetry", haul.symmetry().label());
        file.addProperty("soups", haul.soups());
        file.add("ranges", array(haul.ranges(), (range, it) -> {
            it.addProperty("seed", range.seed());
            it.addProperty("from", range.from());
            it.addProperty("count", range.count());
        }));
        file.add("objects", json(haul.objects()));
        file.add("unsettled", json(List.of(haul.unsettled())).get(0));
        return file;
    }

    static JsonArray json(List<ObjectCount> counts) {
        return array(counts, (count, it) -> {
            it.addProperty("apgcode", count.apgcode());
            it.add("name", BaseCommand.orNull(count.name()));
            it.addProperty("count", count.count());
            it.add("samples", array(count.soups(), (soup, sample) -> {
                sample.addProperty("seed", soup.seed());
                sample.addProperty("index", soup.index());
            }));
        });
    }

    private static <T> JsonArray array(List<T> items, BiConsumer<T, JsonObject> fill) {
        JsonArray array = new JsonArray();
        for (T item : items) {
            JsonObject object = new JsonObject();
            fill.accept(item, object);
            array.add(object);
        }
        return array;
    }

    /** One line for each. */
    static List<String> table(List<ObjectCount> counts) {
        return counts.stream()
                .map(it -> String.format(
                        "%14s  %s%s%s",
                        Counts.format(it.count()),
                        it.apgcode(),
                        it.name().map(name -> "  " + name).orElse(""),
                        it.soups().isEmpty()
                                        || it.count() > it.soups().size()
                                                && !it.apgcode().equals(Haul.UNSETTLED)
                                ? ""
                                : "  (soup " + it.soups().getFirst().index() + " of "
                                        + it.soups().getFirst().seed() + ")"))
                .toList();
    }

    static Haul read(Path path) throws LifeException {
        try (Reader in = Files.newBufferedReader(path)) {
            JsonObject file = JsonParser.parseReader(in).getAsJsonObject();
            if (field(file, "version").getAsInt() > VERSION) {
                throw new LifeException("it has version " + file.get("version") + ", and needs a later Lifebench");
            }
            List<Haul.Range> ranges = objects(file, "ranges")
                    .map(it ->
                            new Haul.Range(field(it, "seed").getAsString(), natural(it, "from"), natural(it, "count")))
                    .toList();
            return new Haul(
                    field(file, "rule").getAsString(),
                    Symmetry.named(field(file, "symmetry").getAsString()),
                    ranges,
                    objects(file, "objects").map(HaulFile::count).toList(),
                    count(field(file, "unsettled").getAsJsonObject()));
        } catch (IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        } catch (JsonParseException
                | IllegalStateException
                | UnsupportedOperationException
                | NumberFormatException fault) {
            throw new LifeException(
                    "this is not a census that 'search' wrote"
                            + (fault instanceof MissingField ? ": " + fault.getMessage() : ""),
                    fault);
        }
    }

    private static final class MissingField extends IllegalStateException {
        MissingField(String name) {
            super("it has no proper \"" + name + "\"");
        }
    }

    private static ObjectCount count(JsonObject object) {
        return new ObjectCount(
                field(object, "apgcode").getAsString(),
                natural(object, "count"),
                objects(object, "samples")
                        .map(it -> new Soup(field(it, "seed").getAsString(), natural(it, "index")))
                        .toList());
    }

    private static Stream<JsonObject> objects(JsonObject parent, String name) {
        return field(parent, name).getAsJsonArray().asList().stream().map(JsonElement::getAsJsonObject);
    }

    private static long natural(JsonObject parent, String name) {
        long value = field(parent, name).getAsLong();
        if (value < 0) {
            throw new MissingField(name);
        }
        return value;
    }

    private static JsonElement field(JsonObject parent, String name) {
        if (!parent.has(name)) {
            throw new MissingField(name);
        }
        return parent.get(name);
    }
}
