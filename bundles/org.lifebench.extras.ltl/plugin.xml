<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- Before the built-in families, which take any text that starts with a digit. -->
  <extension point="org.lifebench.registry.ruleFamilies">
    <ruleFamily id="ltl" name="Larger than Life" priority="90" class="org.lifebench.extras.ltl.internal.LtlFamily"/>
  </extension>
  <!-- Before the general engines, so that "auto" picks it. It refuses every other family. -->
  <extension point="org.lifebench.registry.engines">
    <engine id="ltl" name="Larger than Life" priority="90" class="org.lifebench.extras.ltl.internal.engine.LtlEngine"/>
  </extension>
</plugin>
