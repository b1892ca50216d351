@echo off
rem Starts Lifebench: the workbench, or a command. It needs a Java 25, in JAVA_HOME or on PATH.
rem LIFEBENCH_JAVA_OPTIONS adds options for the JVM.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
for %%j in ("%~dp0plugins\org.lifebench.boot_*.jar") do set "boot=%~dp0plugins\%%~nxj"
set options="@%~dp0jvm.options" -XX:MaxRAMPercentage=75 -XX:InitialRAMPercentage=5

"%java%" %options% %LIFEBENCH_JAVA_OPTIONS% -jar "%boot%" %*

rem The workbench asks to be restarted by status 23.
:finished
if not %errorlevel%==23 exit /b %errorlevel%
"%java%" %options% %LIFEBENCH_JAVA_OPTIONS% -jar "%boot%" --restarted
goto finished
