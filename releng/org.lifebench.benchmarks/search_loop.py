"""The same loop as search-loop.lua."""

import os
import time

import golly as g

glider, block, hive = g.parse("bo$2bo$3o!"), g.parse("2o$2o!"), g.parse("b2o$o2bo$b2o!")


def microseconds_a_turn(seconds: float) -> float:
    start, turns = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        turns += 1
        g.new("")
        g.putcells(glider)
        g.putcells(block, 6 + turns % 7, 8)
        g.putcells(hive, turns % 11, 12)
        g.run(50)
        g.getpop()
        g.getrect()
    return (time.perf_counter() - start) * 1e6 / turns


microseconds_a_turn(3)
with open(os.environ["RESULT"], "w") as result:
    print(round(microseconds_a_turn(3)), file=result)
