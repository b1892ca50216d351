package org.lifebench.boards.recovery;

import org.lifebench.core.Cell;

/** Words that are pinned to a cell. */
public record BoardLabel(Cell cell, String text) {}
