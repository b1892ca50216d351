<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="patternCollections" name="Pattern Collections" schema="schema/patternCollections.exsd"/>

  <extension point="org.lifebench.library.patternCollections">
    <collection id="builtIn" name="Built in" priority="100" class="org.lifebench.library.internal.BuiltIn"/>
  </extension>
</plugin>
