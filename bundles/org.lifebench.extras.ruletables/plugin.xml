<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- Asked first, because other families claim more than they can read. It yields whatever one of them does read. -->
  <extension point="org.lifebench.registry.ruleFamilies">
    <ruleFamily id="ruletables" name="Rule tables" priority="100"
        class="org.lifebench.extras.ruletables.internal.RuleFileFamily"/>
  </extension>
</plugin>
