@echo off
rem Starts Lamplighter. JAVA_HOME chooses the Java, and LAMPLIGHTER_OPTS gives it options, such as -Xmx4g.
rem The script beside this one gives the reasons for the archive and the compiler's options.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
set "jar=%~dp0..\lib\lamplighter.jar"
set "archive=%~dp0..\lib\lamplighter.jsa"

if exist "%archive%" goto start
"%java%" -version >nul 2>&1
if errorlevel 1 goto missing
rem Where the folder cannot be written to, Java starts without an archive.
copy /y nul "%archive%" >nul 2>&1
if not exist "%archive%" goto start
"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%archive%.list" -cp "%jar%" dev.lamplighter.cli.WarmUp <nul >nul 2>&1
"%java%" -XX:+UseSerialGC -Xshare:dump "-XX:SharedClassListFile=%archive%.list" "-XX:SharedArchiveFile=%archive%" -cp "%jar%" <nul >nul 2>&1
del "%archive%.list" >nul 2>&1

:start
set "quick=-XX:TieredStopAtLevel=1 -XX:Tier3BackEdgeThreshold=2000"
set jit=
for %%c in (check explain convert diff hunt) do if "%~1"=="%%c" set "jit=%quick%"
for %%c in (test table compare repair) do if "%~1"=="%%c" set "jit=-XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=12000 -XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=400000"

rem One spec of plain steps, with no options, is a short run.
if not "%~1"=="test" goto run
if /i not "%~x2"==".yaml" goto run
if not "%~3"=="" goto run
findstr /r "always: model: repeat: feed: drain: rate: wait:.[0-9][0-9_][0-9_][0-9_][0-9_][0-9_] [0-9]min [0-9]h" "%~2" >nul 2>&1
if errorlevel 1 set "jit=%quick%"

:run
rem Lamplighter prints UTF-8.
chcp 65001 >nul <nul
"%java%" "-XX:SharedArchiveFile=%archive%" -Xshare:auto -Xlog:disable -XX:+UseSerialGC -XX:-UsePerfData %jit% %LAMPLIGHTER_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%

:missing
echo lamplighter: Java was not found. Install Java 17 or later, or set JAVA_HOME.>&2
exit /b 2
