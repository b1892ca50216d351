<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="org.lifebench.ui.plugins.install" categoryId="org.eclipse.ui.category.help" name="Install Plug-ins"
        description="Install and remove extras and other plug-ins" defaultHandler="org.lifebench.ui.plugins.internal.PluginsHandler">
      <commandParameter id="choice" name="Extra" optional="true"/>
    </command>
    <command id="org.lifebench.ui.plugins.update" categoryId="org.eclipse.ui.category.help" name="Check for Updates"
        description="Look for newer versions of your plug-ins" defaultHandler="org.lifebench.ui.plugins.internal.PluginsHandler"/>
  </extension>

  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.lifebench.workspace.problem" class="org.lifebench.ui.plugins.internal.PluginFixes"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.lifebench.menu.help?after=about">
      <command commandId="org.lifebench.ui.plugins.install" label="&amp;Install Plug-ins..."/>
      <command commandId="org.lifebench.ui.plugins.update" label="Check for &amp;Updates..."/>
    </menuContribution>
  </extension>
</plugin>
