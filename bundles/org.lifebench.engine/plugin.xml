<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.lifebench.registry.engines">
    <engine id="auto" name="Automatic" priority="100" class="org.lifebench.engine.internal.auto.AutoEngine"/>
    <engine id="vector" name="Vector" priority="30" class="org.lifebench.engine.internal.tile.VectorEngine"/>
    <engine id="bitmap" name="Bitmap" priority="20" class="org.lifebench.engine.internal.tile.BitmapEngine"/>
    <engine id="streamlife" name="StreamLife" priority="15" class="org.lifebench.engine.internal.hash.StreamLifeEngine"/>
    <engine id="hashlife" name="HashLife" priority="10" class="org.lifebench.engine.internal.hash.HashLifeEngine"/>
    <engine id="array" name="Array" priority="0" class="org.lifebench.engine.internal.array.ArrayEngine"/>
  </extension>
</plugin>
