package org.lifebench.simulation;

import org.lifebench.core.Pattern;

/** What a step of undo did to the selection. */
record SelectionChange(Pattern before, Pattern after) {}
