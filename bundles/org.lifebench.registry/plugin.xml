<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="ruleFamilies" name="Rule families" schema="schema/ruleFamilies.exsd"/>
  <extension-point id="formats" name="File formats" schema="schema/formats.exsd"/>
  <extension-point id="engines" name="Engines" schema="schema/engines.exsd"/>
  <!-- For the product alone, so it has no schema. See org.lifebench.core.spi.Extra. -->
  <extension-point id="extras" name="Extras"/>
</plugin>
