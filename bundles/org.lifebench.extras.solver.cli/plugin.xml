<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.lifebench.cli.commands">
    <command id="solve" priority="55" class="org.lifebench.extras.solver.cli.internal.SolveCommand"
        name="Find a parent, complete a still life, or find an oscillator or a spaceship."/>
  </extension>
</plugin>
