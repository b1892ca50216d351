package org.lifebench.analysis;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.lifebench.core.Cell;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;

/** Sixteen by sixteen cells from the SHA-256 of a seed and a number. With no symmetry they are apgsearch's C1 soups. */
public record Soup(String seed, long index) {
    private static final int SIDE = 16;

    public Pattern cells(Symmetry symmetry) {
        byte[] digest = digest();
        PatternBuilder cells = new PatternBuilder();
        for (int bit = 0; bit < SIDE * SIDE; bit++) {
            if ((digest[bit / Byte.SIZE] << bit % Byte.SIZE & 0x80) != 0) {
                List<Cell> images = symmetry.images(new Cell(bit % SIDE, bit / SIDE));
                // Where the square overlaps its own image, the first of the two cells decides for both.
                int number = bit;
                if (images.size() == 1
                        || images.stream()
                                .noneMatch(it -> Math.min(it.x(), it.y()) >= 0 && it.y() * SIDE + it.x() < number)) {
                    images.forEach(image -> cells.set(image.x(), image.y(), 1));
                }
            }
        }
        return cells.build();
    }

    private byte[] digest() {
        try {
            return java.security.MessageDigest.getInstance("SHA-256")
                    .digest((seed + index).getBytes(StandardCharsets.UTF_8));
        } catch (java.security.NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every JDK has SHA-256", impossible);
        }
    }
}
