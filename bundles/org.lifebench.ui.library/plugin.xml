<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.lifebench.ui.library.view" name="Library" icon="icons/library.svg" class="org.lifebench.ui.library.internal.LibraryView"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.lifebench.ui.library.preferences" name="Pattern Library" class="org.lifebench.ui.library.internal.ShelvesPage"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.lifebench.ui.library.category" name="Library"/>
    <command id="org.lifebench.ui.library.addFolder" categoryId="org.lifebench.ui.library.category" name="Add Folder to Library"
        description="Show a folder's patterns in the library, and watch it" defaultHandler="org.lifebench.ui.library.internal.ShelfHandler"/>
    <command id="org.lifebench.ui.library.addArchive" categoryId="org.lifebench.ui.library.category" name="Add Zip Archive to Library"
        description="Show an archive's patterns in the library" defaultHandler="org.lifebench.ui.library.internal.ShelfHandler"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.lifebench.menu.file?after=project">
      <menu label="Librar&amp;y">
        <command commandId="org.lifebench.ui.library.addFolder" label="Add &amp;Folder..."/>
        <command commandId="org.lifebench.ui.library.addArchive" label="Add &amp;Zip Archive..."/>
        <command commandId="org.eclipse.ui.window.preferences" label="&amp;Manage...">
          <parameter name="preferencePageId" value="org.lifebench.ui.library.preferences"/>
        </command>
      </menu>
    </menuContribution>
  </extension>
</plugin>
