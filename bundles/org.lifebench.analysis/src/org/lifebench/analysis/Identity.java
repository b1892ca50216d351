package org.lifebench.analysis;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.lifebench.analysis.internal.figure.Periods;
import org.lifebench.core.Counts;
import org.lifebench.core.Pattern;

/**
 * What a pattern is.
 *
 * @param period 0 if it has none. For one that settles, it is that of all that is left.
 * @param dx how far it moves in a period, as it lies
 * @param generations after how many it dies or settles; for an unknown one, how many were tried
 * @param population at that time, or else at the start
 * @param escaping the spaceships among what is left
 * @param heat how many cells change in a generation, on average
 * @param envelope every cell that is alive at some time in one period
 */
public record Identity(
        Kind kind,
        long period,
        long dx,
        long dy,
        long generations,
        BigInteger population,
        long escaping,
        OptionalDouble heat,
        Pattern envelope,
        Optional<String> apgcode) {

    public enum Kind {
        STILL_LIFE,
        OSCILLATOR,
        SPACESHIP,
        GUN,
        PUFFER,
        DIES,
        SETTLES,
        UNKNOWN;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    static Identity of(
            Kind kind, long period, long dx, long dy, long generations, BigInteger population, long escaping) {
        return new Identity(
                kind,
                period,
                dx,
                dy,
                generations,
                population,
                escaping,
                OptionalDouble.empty(),
                Pattern.EMPTY,
                Optional.empty());
    }

    public boolean isPeriodic() {
        return kind == Kind.STILL_LIFE || kind == Kind.OSCILLATOR || kind == Kind.SPACESHIP;
    }

    public boolean moves() {
        return dx != 0 || dy != 0;
    }

    public Optional<String> name() {
        return apgcode.flatMap(Names::of);
    }

    /** Such as "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique". */
    public Optional<String> speed() {
        long most = Math.max(Math.abs(dx), Math.abs(dy));
        long least = Math.min(Math.abs(dx), Math.abs(dy));
        if (least != 0 && least != most) {
            return Optional.of("(" + most + "," + least + ")c/" + period + " oblique");
        }
        long common = Periods.gcd(most, period);
        return most == 0
                ? Optional.empty()
                : Optional.of((most == common ? "" : most / common) + "c"
                        + (period == common ? "" : "/" + period / common) + (least == 0 ? " orthogonal" : " diagonal"));
    }

    /** North is up. */
    public Optional<String> direction() {
        String upOrDown = dy == 0 ? "" : dy < 0 ? "north" : "south";
        String sideways = dx == 0 ? "" : dx < 0 ? "west" : "east";
        return moves() ? Optional.of(upOrDown + (dx != 0 && dy != 0 ? "-" : "") + sideways) : Optional.empty();
    }

    /** One phrase for people. */
    public String summary() {
        String motion = speed().map(
                        speed -> ", " + speed + ", heading " + direction().orElseThrow())
                .orElse("");
        return switch (kind) {
            case STILL_LIFE -> kind.label();
            case OSCILLATOR, SPACESHIP, GUN, PUFFER -> kind.label() + ", period " + Counts.format(period) + motion;
            case DIES -> generations == 0 ? "empty" : "dies after " + generationsInWords();
            case SETTLES ->
                "settles after " + generationsInWords() + ", with " + Counts.format(population) + " cells"
                        + (escaping == 0 ? "" : ", " + Counts.of(escaping, "spaceship") + " among them");
            case UNKNOWN -> "unknown after " + generationsInWords();
        };
    }

    private String generationsInWords() {
        return Counts.of(generations, "generation");
    }
}
