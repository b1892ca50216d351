<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- A notation that wraps or narrows another is asked before it. -->
  <extension point="org.lifebench.registry.ruleFamilies">
    <ruleFamily id="history" name="History" priority="80" class="org.lifebench.rules.internal.HistoryFamily"/>
    <ruleFamily id="binary" name="MCell General binary" priority="70" class="org.lifebench.rules.internal.BinaryFamily"/>
    <ruleFamily id="generations" name="Generations" priority="60" class="org.lifebench.rules.internal.GenerationsFamily"/>
    <ruleFamily id="map" name="MAP" priority="50" class="org.lifebench.rules.internal.MapFamily"/>
    <ruleFamily id="wolfram" name="Wolfram" priority="40" class="org.lifebench.rules.internal.WolframFamily"/>
    <ruleFamily id="weighted" name="MCell Weighted Life" priority="30" class="org.lifebench.rules.internal.WeightedFamily"/>
    <ruleFamily id="isotropic" name="Isotropic" priority="20" class="org.lifebench.rules.internal.IsotropicFamily"/>
    <ruleFamily id="totalistic" name="Outer-totalistic" priority="10" class="org.lifebench.rules.internal.TotalisticFamily"/>
  </extension>
</plugin>
