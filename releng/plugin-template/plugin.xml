<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.lifebench.registry.ruleFamilies">
    <ruleFamily id="immigration" name="Immigration" class="org.example.lifebench.Immigration"/>
  </extension>

  <extension point="org.lifebench.registry.formats">
    <format id="xy" name="Coordinate list" extensions="xy"
        reader="org.example.lifebench.CoordinateList" writer="org.example.lifebench.CoordinateList"/>
  </extension>
</plugin>
