package org.lifebench.extras.ruletables.internal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleSource;

/** A rule from a file. It equals another that has the same name and content, wherever the two files are. */
final class FileRule implements Rule {
    private final String name;
    private final String digest;
    private final Behaviour behaviour;
    private final Legend legend;
    private final List<RuleSource> sources;

    FileRule(String name, String digest, Behaviour behaviour, Legend legend, List<RuleSource> sources) {
        this.sources = List.copyOf(sources);
        this.name = name;
        this.digest = digest;
        this.behaviour = behaviour;
        this.legend = legend;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<RuleSource> sources() {
        return sources;
    }

    @Override
    public int states() {
        return behaviour.states();
    }

    @Override
    public int next(int[] block, boolean oddGeneration) {
        return behaviour.next(block);
    }

    @Override
    public boolean runsLike(Rule other) {
        return other instanceof FileRule rule && digest.equals(rule.digest);
    }

    @Override
    public boolean isHexagonal() {
        return behaviour.isHexagonal();
    }

    @Override
    public OptionalInt colour(int state) {
        return legend.colour(state, states());
    }

    @Override
    public Optional<String> stateName(int state) {
        String given = legend.names().get(state);
        return given == null ? Optional.empty() : Optional.of(given);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FileRule rule
                && name.equals(rule.name)
                && digest.equals(rule.digest)
                && legend.equals(rule.legend);
    }

    @Override
    public int hashCode() {
        return digest.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
