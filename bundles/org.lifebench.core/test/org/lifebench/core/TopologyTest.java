package org.lifebench.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopologyTest {
    /** Each picture is the board's cells, lettered in reading order, inside the ring of cells that it sees. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    P2,2     | .... .AB. .CD. ....
                    T4,3     | LIJKLI DABCDA HEFGHE LIJKLI DABCDA
                    T4+1,3   | KLIJKL DABCDA HEFGHE LIJKLI ABCDAB
                    T4,3+1   | HIJKLA LABCDE DEFGHI HIJKLA LABCDE
                    K4*,3    | ILKJIL DABCDA HEFGHE LIJKLI ADCBAD
                    K4,3*    | DIJKLA LABCDI HEFGHE DIJKLA LABCDI
                    K4*+1,3  | LKJILK DABCDA HEFGHE LIJKLI DCBADC
                    K3,4*+1  | LJKLJ IABCG FDEFD CGHIA LJKLJ IABCG
                    C4,3     | ALKJID LABCDI HEFGHE DIJKLA IDCBAL
                    S3       | AADGC AABCG BDEFH CGHII GCFII
                    H3,2     | ....A .ABCD CDEF. F....
                    """)
    void joinsEdges(String suffix, String picture) throws RuleException {
        Topology board = Topology.parse(suffix);
        StringJoiner rows = new StringJoiner(" ");
        for (long y = board.top() - 1; y <= board.top() + board.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (long x = board.left() - 1; x <= board.left() + board.width(); x++) {
                Cell cell = board.resolve(x, y);
                row.append(
                        cell == null
                                ? '.'
                                : (char) ('A' + (cell.y() - board.top()) * board.width() + cell.x() - board.left()));
            }
            rows.add(row);
        }
        assertEquals(picture, rows.toString());
        assertEquals(":" + suffix, board.suffix());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "t10|:T10,10",
                "s5,5|:S5",
                "K6,4|:K6,4*",
                "K6*+3,4|:K6*+1,4",
                "K5*+1,4|:K5*,4",
                "T0,0|''",
                "T0,7|:T0,7"
            })
    void printsCanonically(String typed, String canonical) throws RuleException {
        assertEquals(canonical, Topology.parse(typed).suffix());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "X3|0|starts with",
                "Tx|1|cannot follow",
                "T3,4x|4|cannot follow",
                "S3,4|1|sphere",
                "T3+1,4+1|1|one pair",
                "T3*,4|2|Klein",
                "K0,4|1|unbounded",
                "T2000000001|1|limited",
                "P4+1,4|1|shifted"
            })
    void pointsAtTheFault(String typed, int offset, String word) {
        RuleException fault = assertThrows(RuleException.class, () -> Topology.parse(typed));
        assertEquals(offset, fault.offset());
        assertTrue(fault.reason().contains(word), fault.reason());
    }
}
