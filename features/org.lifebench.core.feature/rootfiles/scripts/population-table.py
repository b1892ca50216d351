"""Runs the board, and prints its population at each generation as CSV."""

import golly as g
import lifebench

if g.empty():
    g.exit("There is no pattern.")

generations = int(g.getstring("How many generations?", "100", "Population table"))
print("generation,population")
for _ in range(generations):
    print(g.getgen() + "," + g.getpop())
    g.run(1)
g.show(lifebench.identify()["summary"])
