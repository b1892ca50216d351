<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-pattern">
    <comment>Cellular automaton pattern</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifebench"/>
    <glob pattern="*.rle" weight="60"/>
    <glob pattern="*.mc"/>
    <glob pattern="*.mcl"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <glob pattern="*.cells"/>
  </mime-type>
</mime-info>
