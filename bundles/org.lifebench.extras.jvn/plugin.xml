<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.lifebench.registry.ruleFamilies">
    <ruleFamily id="jvn" name="Von Neumann's rules" priority="85"
        class="org.lifebench.extras.jvn.internal.JvnFamily"/>
  </extension>
</plugin>
