<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="tools" name="Tools" schema="schema/tools.exsd"/>
  <extension-point id="overlays" name="Overlays" schema="schema/overlays.exsd"/>

  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.lifebench.ui.untitled" class="org.lifebench.ui.files.UntitledInput$Factory"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.lifebench.ui.board" name="On a Board" parentId="org.eclipse.ui.contexts.window"/>
    <context id="org.lifebench.ui.cursor" name="With the Keyboard Cursor" parentId="org.lifebench.ui.board"/>
    <context id="org.lifebench.ui.cutting" name="In the Cut Box" parentId="org.lifebench.ui.cursor"/>
    <context id="org.lifebench.ui.holding" name="While Pasting" parentId="org.lifebench.ui.board"/>
  </extension>

  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="org.lifebench.ui.board" label="Board (Custom theme)"/>
    <colorDefinition id="org.lifebench.ui.dead" categoryId="org.lifebench.ui.board" label="Dead cell" value="17,22,30"/>
    <colorDefinition id="org.lifebench.ui.alive" categoryId="org.lifebench.ui.board" label="Live cell" value="158,240,200"/>
    <colorDefinition id="org.lifebench.ui.dying" categoryId="org.lifebench.ui.board" label="First dying state" value="255,176,59"/>
    <colorDefinition id="org.lifebench.ui.faded" categoryId="org.lifebench.ui.board" label="Last dying state" value="130,50,130"/>
    <colorDefinition id="org.lifebench.ui.grid" categoryId="org.lifebench.ui.board" label="Grid line" value="34,42,54"/>
    <colorDefinition id="org.lifebench.ui.majorGrid" categoryId="org.lifebench.ui.board" label="Every tenth grid line" value="54,66,84"/>
    <colorDefinition id="org.lifebench.ui.outside" categoryId="org.lifebench.ui.board" label="Outside a bounded board" value="58,63,72"/>
    <colorDefinition id="org.lifebench.ui.wall" categoryId="org.lifebench.ui.board" label="Edge with nothing beyond" value="200,205,214"/>
    <colorDefinition id="org.lifebench.ui.join" categoryId="org.lifebench.ui.board" label="Edge that is joined" value="96,165,250"/>
    <colorDefinition id="org.lifebench.ui.selection" categoryId="org.lifebench.ui.board" label="Selection" value="250,204,21"/>
    <colorDefinition id="org.lifebench.ui.ghost" categoryId="org.lifebench.ui.board" label="Pattern being pasted" value="255,122,217"/>
    <colorDefinition id="org.lifebench.ui.cursor" categoryId="org.lifebench.ui.board" label="Keyboard cursor" value="255,238,51"/>
    <colorDefinition id="org.lifebench.ui.cutBox" categoryId="org.lifebench.ui.board" label="Cut box" value="255,77,77"/>
  </extension>
</plugin>
