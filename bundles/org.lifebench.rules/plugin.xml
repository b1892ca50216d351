<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- A notation that wraps or narrows another is asked before it. -->
  <extension point="org.lifebench.registry.ruleFamilies">
    <ruleFamily id="history" name="History, Super and Investigator" priority="80"
        class="org.lifebench.rules.internal.variant.VariantFamily"/>
    <ruleFamily id="binary" name="MCell General binary" priority="70" class="org.lifebench.rules.internal.BinaryFamily"/>
    <ruleFamily id="generations" name="Generations" priority="60" class="org.lifebench.rules.internal.GenerationsFamily"/>
    <ruleFamily id="map" name="MAP" priority="50" class="org.lifebench.rules.internal.MapFamily"/>
    <ruleFamily id="wolfram" name="Wolfram" priority="40" class="org.lifebench.rules.internal.WolframFamily"/>
    <ruleFamily id="weighted" name="MCell Weighted Life" priority="30" class="org.lifebench.rules.internal.WeightedFamily"/>
    <ruleFamily id="isotropic" name="Isotropic" priority="20" class="org.lifebench.rules.internal.IsotropicFamily"/>
    <ruleFamily id="totalistic" name="Outer-totalistic" priority="10" class="org.lifebench.rules.internal.TotalisticFamily"/>
    <ruleFamily id="higher-range-names" name="Larger than Life" priority="5"
        class="org.lifebench.rules.internal.HigherRangeNames"/>
  </extension>
</plugin>
