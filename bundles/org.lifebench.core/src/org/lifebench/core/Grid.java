package org.lifebench.core;

/** The shape of a rule's cells. Whatever it is, cells are stored in rows and columns. */
public enum Grid {
    SQUARE,
    /** A cell touches all round it but the north-east and south-west ones. */
    HEXAGONAL,
    /** A cell points up if it is {@linkplain Topology#isOddCell odd}, and otherwise down. */
    TRIANGULAR
}
