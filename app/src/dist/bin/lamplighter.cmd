@echo off
rem Starts Lamplighter. JAVA_HOME chooses the Java, and LAMPLIGHTER_OPTS gives it options, such as -Xmx4g.
setlocal
set "LAMPLIGHTER_JAVA=java"
if defined JAVA_HOME set "LAMPLIGHTER_JAVA=%JAVA_HOME%\bin\java"
rem Lamplighter prints UTF-8.
chcp 65001 >nul <nul
"%LAMPLIGHTER_JAVA%" -XX:+UseSerialGC %LAMPLIGHTER_OPTS% -jar "%~dp0..\lib\lamplighter.jar" %*
exit /b %ERRORLEVEL%
