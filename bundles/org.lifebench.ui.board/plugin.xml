<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.lifebench.ui.board.editor" name="Board Editor" icon="icons/board.svg" default="true"
        extensions="rle,mc,mcl,lif,life,cells,box,gz"
        class="org.lifebench.ui.board.internal.BoardEditor"
        contributorClass="org.lifebench.ui.board.internal.commands.BoardCommands"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.lifebench.ui.board.category" name="Board"/>
    <command id="org.lifebench.ui.board.new" categoryId="org.lifebench.ui.board.category" name="New Board"
        description="Start an empty board"
        defaultHandler="org.lifebench.ui.board.internal.commands.OpenHandler"/>
    <command id="org.lifebench.ui.board.open" categoryId="org.lifebench.ui.board.category" name="Open"
        description="Open pattern files"
        defaultHandler="org.lifebench.ui.board.internal.commands.OpenHandler"/>
    <command id="org.lifebench.ui.board.openClipboard" categoryId="org.lifebench.ui.board.category" name="Open Clipboard"
        description="Open the pattern on the clipboard as a new board"
        defaultHandler="org.lifebench.ui.board.internal.commands.OpenHandler"/>
    <command id="org.lifebench.ui.board.importPicture" categoryId="org.lifebench.ui.board.category" name="Import Picture"
        description="Turn a picture into cells"
        defaultHandler="org.lifebench.ui.board.internal.commands.OpenHandler"/>
    <command id="org.lifebench.ui.board.selectNone" categoryId="org.lifebench.ui.board.category" name="Select None"
        description="Remove the selection"/>
    <command id="org.lifebench.ui.board.drawTool" categoryId="org.lifebench.ui.board.category" name="Draw"
        description="Draw with the left button and erase with the right"/>
    <command id="org.lifebench.ui.board.pickTool" categoryId="org.lifebench.ui.board.category" name="Pick State"
        description="Click a cell to draw in its state"/>
    <command id="org.lifebench.ui.board.selectTool" categoryId="org.lifebench.ui.board.category" name="Select"
        description="Drag to select a rectangle"/>
    <command id="org.lifebench.ui.board.panTool" categoryId="org.lifebench.ui.board.category" name="Pan"
        description="Drag to move the view"/>
    <command id="org.lifebench.ui.board.setRule" categoryId="org.lifebench.ui.board.category" name="Set Rule"
        description="Change the rule"/>
    <command id="org.lifebench.ui.board.setSize" categoryId="org.lifebench.ui.board.category" name="Size and Shape"
        description="Change the size of the board and how its edges join"/>
    <command id="org.lifebench.ui.board.information" categoryId="org.lifebench.ui.board.category" name="Information"
        description="Show the name, comments and size of the pattern"/>
    <command id="org.lifebench.ui.board.run" categoryId="org.lifebench.ui.board.category" name="Run"
        description="Start or stop running"/>
    <command id="org.lifebench.ui.board.stop" categoryId="org.lifebench.ui.board.category" name="Stop"
        description="Stop running"/>
    <command id="org.lifebench.ui.board.nextGeneration" categoryId="org.lifebench.ui.board.category" name="Next Generation"
        description="Advance one generation"/>
    <command id="org.lifebench.ui.board.nextStep" categoryId="org.lifebench.ui.board.category" name="Next Step"
        description="Advance by one step of the present speed"/>
    <command id="org.lifebench.ui.board.reset" categoryId="org.lifebench.ui.board.category" name="Reset"
        description="Return to the start of this run"/>
    <command id="org.lifebench.ui.board.goTo" categoryId="org.lifebench.ui.board.category" name="Go to Generation"
        description="Run to a given generation"/>
    <command id="org.lifebench.ui.board.runWithoutDrawing" categoryId="org.lifebench.ui.board.category" name="Run Without Drawing"
        description="Run at full speed, showing only the generation"/>
    <command id="org.lifebench.ui.board.faster" categoryId="org.lifebench.ui.board.category" name="Faster"
        description="Run faster"/>
    <command id="org.lifebench.ui.board.slower" categoryId="org.lifebench.ui.board.category" name="Slower"
        description="Run slower"/>
    <command id="org.lifebench.ui.board.flatOut" categoryId="org.lifebench.ui.board.category" name="As Fast as Possible"
        description="Take the longest steps that keep the picture moving"/>
    <command id="org.lifebench.ui.board.exponential" categoryId="org.lifebench.ui.board.category" name="Exponential Steps"
        description="Double the step with every frame"/>
    <command id="org.lifebench.ui.board.benchmark" categoryId="org.lifebench.ui.board.category" name="Benchmark Engines"
        description="Time every engine"/>
    <command id="org.lifebench.ui.board.zoomIn" categoryId="org.lifebench.ui.board.category" name="Zoom In"
        description="Zoom in"/>
    <command id="org.lifebench.ui.board.zoomOut" categoryId="org.lifebench.ui.board.category" name="Zoom Out"
        description="Zoom out"/>
    <command id="org.lifebench.ui.board.fit" categoryId="org.lifebench.ui.board.category" name="Fit Pattern"
        description="Show the whole pattern"/>
    <command id="org.lifebench.ui.board.fitSelection" categoryId="org.lifebench.ui.board.category" name="Fit Selection"
        description="Show the whole selection"/>
    <command id="org.lifebench.ui.board.autoFit" categoryId="org.lifebench.ui.board.category" name="Auto Fit"
        description="Keep the whole pattern in view as it runs"/>
    <command id="org.lifebench.ui.board.origin" categoryId="org.lifebench.ui.board.category" name="Go to Origin"
        description="Centre the view on cell 0, 0"/>
    <command id="org.lifebench.ui.board.panLeft" categoryId="org.lifebench.ui.board.category" name="Pan Left"
        description="Move the view left"/>
    <command id="org.lifebench.ui.board.panRight" categoryId="org.lifebench.ui.board.category" name="Pan Right"
        description="Move the view right"/>
    <command id="org.lifebench.ui.board.panUp" categoryId="org.lifebench.ui.board.category" name="Pan Up"
        description="Move the view up"/>
    <command id="org.lifebench.ui.board.panDown" categoryId="org.lifebench.ui.board.category" name="Pan Down"
        description="Move the view down"/>
    <command id="org.lifebench.ui.board.grid" categoryId="org.lifebench.ui.board.category" name="Grid"
        description="Show or hide the grid lines"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.lifebench.ui.board.new" icon="icons/new.svg"/>
    <image commandId="org.lifebench.ui.board.open" icon="icons/open.svg"/>
    <image commandId="org.lifebench.ui.board.drawTool" icon="icons/draw.svg"/>
    <image commandId="org.lifebench.ui.board.pickTool" icon="icons/pick.svg"/>
    <image commandId="org.lifebench.ui.board.selectTool" icon="icons/select.svg"/>
    <image commandId="org.lifebench.ui.board.panTool" icon="icons/pan.svg"/>
    <image commandId="org.lifebench.ui.board.run" icon="icons/run.svg"/>
    <image commandId="org.lifebench.ui.board.stop" icon="icons/stop.svg"/>
    <image commandId="org.lifebench.ui.board.nextGeneration" icon="icons/next-generation.svg"/>
    <image commandId="org.lifebench.ui.board.nextStep" icon="icons/next-step.svg"/>
    <image commandId="org.lifebench.ui.board.reset" icon="icons/reset.svg"/>
    <image commandId="org.lifebench.ui.board.faster" icon="icons/faster.svg"/>
    <image commandId="org.lifebench.ui.board.slower" icon="icons/slower.svg"/>
    <image commandId="org.lifebench.ui.board.flatOut" icon="icons/flat-out.svg"/>
    <image commandId="org.lifebench.ui.board.zoomIn" icon="icons/zoom-in.svg"/>
    <image commandId="org.lifebench.ui.board.zoomOut" icon="icons/zoom-out.svg"/>
    <image commandId="org.lifebench.ui.board.fit" icon="icons/fit.svg"/>
    <image commandId="org.lifebench.ui.board.grid" icon="icons/grid.svg"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.lifebench.ui.board.context" name="On a Board" parentId="org.eclipse.ui.contexts.window"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.lifebench.ui.board.golly" name="Golly" parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+N" commandId="org.lifebench.ui.board.new" schemeId="org.lifebench.ui.board.golly"/>
    <key sequence="M1+O" commandId="org.lifebench.ui.board.open" schemeId="org.lifebench.ui.board.golly"/>
    <key sequence="M1+M2+O" commandId="org.lifebench.ui.board.openClipboard" schemeId="org.lifebench.ui.board.golly"/>
    <key sequence="K" commandId="org.lifebench.ui.board.selectNone" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="F2" commandId="org.lifebench.ui.board.drawTool" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="F3" commandId="org.lifebench.ui.board.pickTool" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="F4" commandId="org.lifebench.ui.board.selectTool" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="F5" commandId="org.lifebench.ui.board.panTool" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="R" commandId="org.lifebench.ui.board.setRule" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="I" commandId="org.lifebench.ui.board.information" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="CR" commandId="org.lifebench.ui.board.run" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="NUMPAD_ENTER" commandId="org.lifebench.ui.board.run" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="ESC" commandId="org.lifebench.ui.board.stop" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="SPACE" commandId="org.lifebench.ui.board.nextGeneration" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="TAB" commandId="org.lifebench.ui.board.nextStep" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="M1+R" commandId="org.lifebench.ui.board.reset" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="M1+G" commandId="org.lifebench.ui.board.goTo" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="+" commandId="org.lifebench.ui.board.faster" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="=" commandId="org.lifebench.ui.board.faster" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="NUMPAD_ADD" commandId="org.lifebench.ui.board.faster" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="-" commandId="org.lifebench.ui.board.slower" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="NUMPAD_SUBTRACT" commandId="org.lifebench.ui.board.slower" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="]" commandId="org.lifebench.ui.board.zoomIn" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="[" commandId="org.lifebench.ui.board.zoomOut" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="F" commandId="org.lifebench.ui.board.fit" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="M2+F" commandId="org.lifebench.ui.board.fitSelection" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="T" commandId="org.lifebench.ui.board.autoFit" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="M" commandId="org.lifebench.ui.board.origin" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="ARROW_LEFT" commandId="org.lifebench.ui.board.panLeft" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="ARROW_RIGHT" commandId="org.lifebench.ui.board.panRight" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="ARROW_UP" commandId="org.lifebench.ui.board.panUp" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="ARROW_DOWN" commandId="org.lifebench.ui.board.panDown" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="L" commandId="org.lifebench.ui.board.grid" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="Z" commandId="org.eclipse.ui.edit.undo" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="M2+Z" commandId="org.eclipse.ui.edit.redo" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
    <key sequence="A" commandId="org.eclipse.ui.edit.selectAll" schemeId="org.lifebench.ui.board.golly" contextId="org.lifebench.ui.board.context"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.lifebench.menu.file?after=open">
      <command commandId="org.lifebench.ui.board.new" label="&amp;New Board..."/>
      <command commandId="org.lifebench.ui.board.open" label="&amp;Open..."/>
      <command commandId="org.lifebench.ui.board.openClipboard" label="Open Clip&amp;board"/>
      <command commandId="org.lifebench.ui.board.importPicture" label="&amp;Import Picture..."/>
    </menuContribution>
    <menuContribution locationURI="menu:org.lifebench.menu.edit?after=selectMore">
      <command commandId="org.lifebench.ui.board.selectNone" label="Select &amp;None"/>
      <separator name="drawToolGroup" visible="true"/>
      <command commandId="org.lifebench.ui.board.drawTool" label="Dra&amp;w" style="radio"/>
      <command commandId="org.lifebench.ui.board.pickTool" label="P&amp;ick State" style="radio"/>
      <command commandId="org.lifebench.ui.board.selectTool" label="&amp;Select" style="radio"/>
      <command commandId="org.lifebench.ui.board.panTool" label="&amp;Pan" style="radio"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.lifebench.menu.board?after=additions">
      <command commandId="org.lifebench.ui.board.setRule" label="Set &amp;Rule..."/>
      <command commandId="org.lifebench.ui.board.setSize" label="&amp;Size and Shape..."/>
      <separator name="informationGroup" visible="true"/>
      <command commandId="org.lifebench.ui.board.information" label="&amp;Information"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.lifebench.menu.run?after=additions">
      <command commandId="org.lifebench.ui.board.run" label="&amp;Run" style="toggle"/>
      <command commandId="org.lifebench.ui.board.stop" label="&amp;Stop"/>
      <command commandId="org.lifebench.ui.board.nextGeneration" label="&amp;Next Generation"/>
      <command commandId="org.lifebench.ui.board.nextStep" label="Next S&amp;tep"/>
      <command commandId="org.lifebench.ui.board.reset" label="R&amp;eset"/>
      <separator name="goToGroup" visible="true"/>
      <command commandId="org.lifebench.ui.board.goTo" label="&amp;Go to Generation..."/>
      <command commandId="org.lifebench.ui.board.runWithoutDrawing" label="Run &amp;Without Drawing"/>
      <separator name="fasterGroup" visible="true"/>
      <command commandId="org.lifebench.ui.board.faster" label="&amp;Faster"/>
      <command commandId="org.lifebench.ui.board.slower" label="S&amp;lower"/>
      <command commandId="org.lifebench.ui.board.flatOut" label="&amp;As Fast as Possible" style="toggle"/>
      <command commandId="org.lifebench.ui.board.exponential" label="E&amp;xponential Steps" style="toggle"/>
      <separator name="engineGroup" visible="true"/>
      <menu label="Eng&amp;ine">
        <dynamic id="org.lifebench.ui.board.engines" class="org.lifebench.ui.board.internal.commands.EngineMenu"/>
      </menu>
      <command commandId="org.lifebench.ui.board.benchmark" label="&amp;Benchmark Engines..."/>
    </menuContribution>
    <menuContribution locationURI="menu:org.lifebench.menu.view?after=additions">
      <command commandId="org.lifebench.ui.board.zoomIn" label="Zoom &amp;In"/>
      <command commandId="org.lifebench.ui.board.zoomOut" label="Zoom &amp;Out"/>
      <command commandId="org.lifebench.ui.board.fit" label="&amp;Fit Pattern"/>
      <command commandId="org.lifebench.ui.board.fitSelection" label="Fit &amp;Selection"/>
      <command commandId="org.lifebench.ui.board.autoFit" label="&amp;Auto Fit" style="toggle"/>
      <command commandId="org.lifebench.ui.board.origin" label="Go to O&amp;rigin"/>
      <separator name="panGroup" visible="true"/>
      <menu label="&amp;Pan">
        <command commandId="org.lifebench.ui.board.panLeft" label="Pan &amp;Left"/>
        <command commandId="org.lifebench.ui.board.panRight" label="Pan &amp;Right"/>
        <command commandId="org.lifebench.ui.board.panUp" label="Pan &amp;Up"/>
        <command commandId="org.lifebench.ui.board.panDown" label="Pan &amp;Down"/>
      </menu>
      <separator name="gridGroup" visible="true"/>
      <command commandId="org.lifebench.ui.board.grid" label="&amp;Grid" style="toggle"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=org.lifebench.toolbars">
      <toolbar id="org.lifebench.ui.board.toolbar.file" label="File">
        <command commandId="org.lifebench.ui.board.new"/>
        <command commandId="org.lifebench.ui.board.open"/>
        <command commandId="org.eclipse.ui.file.save"/>
        <command id="org.lifebench.ui.board.toolbar.undo" commandId="org.eclipse.ui.edit.undo"/>
        <command id="org.lifebench.ui.board.toolbar.redo" commandId="org.eclipse.ui.edit.redo"/>
      </toolbar>
      <toolbar id="org.lifebench.ui.board.toolbar.run" label="Run">
        <command commandId="org.lifebench.ui.board.run" style="toggle"/>
        <command commandId="org.lifebench.ui.board.stop"/>
        <command commandId="org.lifebench.ui.board.nextGeneration"/>
        <command commandId="org.lifebench.ui.board.nextStep"/>
        <command commandId="org.lifebench.ui.board.reset"/>
      </toolbar>
      <toolbar id="org.lifebench.ui.board.toolbar.speed" label="Speed">
        <command commandId="org.lifebench.ui.board.slower"/>
        <command commandId="org.lifebench.ui.board.faster"/>
        <command commandId="org.lifebench.ui.board.flatOut" style="toggle"/>
      </toolbar>
      <toolbar id="org.lifebench.ui.board.toolbar.tools" label="Tools">
        <command commandId="org.lifebench.ui.board.drawTool" style="radio"/>
        <command commandId="org.lifebench.ui.board.pickTool" style="radio"/>
        <command commandId="org.lifebench.ui.board.selectTool" style="radio"/>
        <command commandId="org.lifebench.ui.board.panTool" style="radio"/>
      </toolbar>
      <toolbar id="org.lifebench.ui.board.toolbar.view" label="View">
        <command commandId="org.lifebench.ui.board.zoomOut"/>
        <command commandId="org.lifebench.ui.board.zoomIn"/>
        <command commandId="org.lifebench.ui.board.fit"/>
        <command commandId="org.lifebench.ui.board.grid" style="toggle"/>
      </toolbar>
    </menuContribution>
  </extension>
</plugin>
