package org.lifebench.ui.analysis.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.lifebench.core.Counts;
import org.lifebench.simulation.Timeline;

/** Populations over a span of generations, laid out in a window. */
record PopulationChart(
        NavigableMap<BigInteger, BigInteger> samples, Timeline span, boolean logarithmic, Rectangle window) {
    private static final int LEFT = 78;
    private static final int MARGIN = 10;
    private static final int BOTTOM = 22;
    private static final Color LINE = new Color(59, 130, 214);
    private static final Color NOW = new Color(232, 137, 12);
    private static final Color FRAME = new Color(140, 146, 156);

    private Rectangle plot() {
        return new Rectangle(
                LEFT, MARGIN, Math.max(1, window.width - LEFT - MARGIN), Math.max(1, window.height - MARGIN - BOTTOM));
    }

    BigInteger generationAt(int x) {
        return span.generationAt((x - LEFT) / (double) plot().width);
    }

    private int x(BigInteger generation) {
        return LEFT + (int) Math.round(span.position(generation) * plot().width);
    }

    /** Populations may be too large for a double. */
    private static double log(BigInteger population) {
        int excess = Math.max(population.bitLength() - Long.SIZE, 0);
        return Math.log(population.shiftRight(excess).doubleValue() + 1) + excess * Math.log(2);
    }

    private int y(BigInteger population, BigInteger highest) {
        double share = logarithmic ? log(population) / log(highest) : Timeline.ratio(population, highest);
        return MARGIN + (int) Math.round((1 - share) * plot().height);
    }

    void paint(GC gc, BigInteger now) {
        Rectangle plot = plot();
        BigInteger highest = samples.values().stream().reduce(BigInteger.TWO, BigInteger::max);
        BigInteger halfway = logarithmic ? highest.sqrt() : highest.shiftRight(1);
        Color text = gc.getForeground();
        for (BigInteger level : List.of(BigInteger.ZERO, halfway, highest)) {
            String label = brief(level);
            Point extent = gc.stringExtent(label);
            gc.setForeground(text);
            gc.drawString(label, LEFT - extent.x - 5, y(level, highest) - extent.y / 2, true);
            gc.setForeground(FRAME);
            gc.drawLine(plot.x, y(level, highest), plot.x + plot.width, y(level, highest));
        }
        gc.setForeground(text);
        String end = "Generation " + Counts.format(span.end());
        gc.drawString(Counts.format(span.start()), plot.x, plot.y + plot.height + 3, true);
        gc.drawString(end, plot.x + plot.width - gc.stringExtent(end).x, plot.y + plot.height + 3, true);
        gc.setForeground(NOW);
        gc.drawLine(x(now), plot.y, x(now), plot.y + plot.height);
        gc.setAntialias(SWT.ON);
        gc.setForeground(LINE);
        gc.drawPolyline(samples.entrySet().stream()
                .flatMapToInt(sample -> IntStream.of(x(sample.getKey()), y(sample.getValue(), highest)))
                .toArray());
    }

    private static String brief(BigInteger count) {
        return count.bitLength() < 23
                ? Counts.format(count)
                : String.format(Locale.ROOT, "%.1e", new BigDecimal(count)).replace("e+", "e");
    }
}
