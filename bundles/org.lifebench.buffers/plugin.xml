<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="buffers" name="Buffers" schema="schema/buffers.exsd"/>

  <extension point="org.lifebench.buffers.buffers">
    <store id="folder" name="Files in the workspace" store="org.lifebench.buffers.internal.FolderStore"/>
    <transform id="clockwise" name="Rotate Clockwise" priority="60" transform="org.lifebench.buffers.internal.Transforms$Clockwise"/>
    <transform id="anticlockwise" name="Rotate Anticlockwise" priority="50" transform="org.lifebench.buffers.internal.Transforms$Anticlockwise"/>
    <transform id="flipLeftRight" name="Flip Left to Right" priority="40" transform="org.lifebench.buffers.internal.Transforms$FlipLeftRight"/>
    <transform id="flipTopBottom" name="Flip Top to Bottom" priority="30" transform="org.lifebench.buffers.internal.Transforms$FlipTopBottom"/>
    <transform id="invert" name="Invert" priority="20" transform="org.lifebench.buffers.internal.Transforms$Invert"/>
    <transform id="advance" name="Advance" priority="10" transform="org.lifebench.buffers.internal.Transforms$Advance"/>
  </extension>
</plugin>
