<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<launchConfiguration type="org.eclipse.pde.ui.RuntimeWorkbench">
  <booleanAttribute key="useProduct" value="true"/>
  <stringAttribute key="product" value="org.lifebench.app.product"/>
  <booleanAttribute key="default" value="true"/>
  <booleanAttribute key="automaticAdd" value="true"/>
  <booleanAttribute key="useDefaultConfig" value="true"/>
  <booleanAttribute key="useDefaultConfigArea" value="true"/>
  <booleanAttribute key="clearConfig" value="true"/>
  <stringAttribute key="location" value="${workspace_loc}/../runtime-Lifebench"/>
  <stringAttribute key="pde.version" value="3.3"/>
  <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS" value="-consoleLog"/>
  <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS" value="-Xss32m --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED"/>
  <stringAttribute key="org.eclipse.jdt.launching.SOURCE_PATH_PROVIDER" value="org.eclipse.pde.ui.workbenchClasspathProvider"/>
</launchConfiguration>
