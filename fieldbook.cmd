@echo off
rem Starts Fieldbook. In a checkout it first builds the library, if that has changed.
setlocal
set "HOME_DIR=%~dp0."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "CLASSES=%~dp0jars\*"
for %%F in ("%~dp0.") do set "CACHE=%LOCALAPPDATA%\fieldbook\%%~nxF"
if not exist "%~dp0pom.xml" goto run

set "APP=%~dp0target\app"
set "CLASSES=%APP%\*;%APP%\jars\*"
set "CACHE=%APP%\cache"
if not exist "%APP%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:HOME_DIR; $built = (Get-Item target\app\built).LastWriteTime; exit @(Get-ChildItem pom.xml, lib\src, lib\api, lib\vector, data\fonts, data\images, data\page, data\formats -Recurse -File | Where-Object LastWriteTime -gt $built).Count" && goto run

:build
echo Building Fieldbook. Later starts skip this. 1>&2
if exist "%APP%" rmdir /s /q "%APP%"
call mvn -B -q -f "%~dp0pom.xml" -Dquick "-Dbuild.folder=%APP%" process-classes jar:jar 1>&2
if errorlevel 1 (
  echo fieldbook: the build failed; it needs Maven and a JDK, version 17 or later 1>&2
  exit /b 1
)
type nul >"%APP%\built"

:run
set "ARCHIVE=-Xshare:auto"
if exist "%CACHE%\classes.jsa" set "ARCHIVE=-XX:SharedArchiveFile=%CACHE%\classes.jsa"
"%JAVA%" "@%~dp0lib\release\java-options" "-Dfieldbook.home=%HOME_DIR%" "-Dfieldbook.cache=%CACHE%" "%ARCHIVE%" %JAVA_OPTS% -cp "%CLASSES%" fieldbook.cli.Boot %*
exit /b %errorlevel%
