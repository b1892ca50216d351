<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- Before the text formats, which would find a pattern in a header's comments. -->
  <extension point="org.lifebench.registry.formats">
    <format id="pbm" name="PBM" extensions="pbm" priority="86"
        reader="org.lifebench.extras.netpbm.internal.PbmFormat" writer="org.lifebench.extras.netpbm.internal.PbmFormat"/>
    <format id="pgm" name="PGM" extensions="pgm" priority="85"
        reader="org.lifebench.extras.netpbm.internal.PgmFormat" writer="org.lifebench.extras.netpbm.internal.PgmFormat"/>
  </extension>
</plugin>
