package org.lifebench.buffers;

import org.lifebench.core.Clip;
import org.lifebench.core.Counts;
import org.lifebench.core.Orientation;

/**
 * What one buffer holds.
 *
 * @param orientation how the clip has been turned since it was stored or loaded
 */
public record Buffer(Clip clip, Orientation orientation) {
    public Buffer {
        clip = clip.atOrigin();
    }

    public static Buffer of(Clip clip) {
        return new Buffer(clip, Orientation.UPRIGHT);
    }

    public Buffer oriented(Orientation change) {
        return new Buffer(clip.oriented(change), orientation.then(change));
    }

    public Buffer withClip(Clip changed) {
        return new Buffer(changed, orientation);
    }

    public String size() {
        return Counts.format(clip.bounds().width()) + " × "
                + Counts.format(clip.bounds().height());
    }
}
