package org.lifebench.buffers.internal;

import org.lifebench.buffers.Buffer;
import org.lifebench.buffers.BufferTransform;
import org.lifebench.core.Board;
import org.lifebench.core.Clip;
import org.lifebench.core.LifeException;
import org.lifebench.core.Orientation;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Context;
import org.lifebench.simulation.edit.Ghost;

/** The built-in transforms, a class for each since that is what an extension names. */
public final class Transforms {
    private Transforms() {}

    private abstract static class Turn implements BufferTransform {
        private final Orientation change;

        Turn(Orientation change) {
            this.change = change;
        }

        @Override
        public Buffer apply(Buffer buffer, Context context) throws LifeException {
            Clip.requireOrientable(buffer.clip().rule(), change);
            return buffer.oriented(change);
        }
    }

    public static final class Clockwise extends Turn {
        public Clockwise() {
            super(Orientation.CLOCKWISE);
        }
    }

    public static final class Anticlockwise extends Turn {
        public Anticlockwise() {
            super(Orientation.ANTICLOCKWISE);
        }
    }

    public static final class FlipLeftRight extends Turn {
        public FlipLeftRight() {
            super(Orientation.FLIP_LEFT_RIGHT);
        }
    }

    public static final class FlipTopBottom extends Turn {
        public FlipTopBottom() {
            super(Orientation.FLIP_TOP_BOTTOM);
        }
    }

    public static final class Invert implements BufferTransform {
        @Override
        public Buffer apply(Buffer buffer, Context context) {
            return buffer.withClip(buffer.clip().inverted());
        }
    }

    public static final class Advance implements BufferTransform {
        @Override
        public Buffer apply(Buffer buffer, Context context) throws LifeException {
            Clip clip = buffer.clip();
            return buffer.withClip(Ghost.of(clip)
                    .later(Board.empty(clip.rule(), Topology.UNBOUNDED), context)
                    .clip());
        }
    }
}
