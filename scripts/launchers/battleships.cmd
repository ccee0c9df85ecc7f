@echo off
rem The `battleships` command of an installed app. It runs on the Node inside Electron.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0Funkit Battleships.exe" "%~dp0resources\app.asar\out\main\cli.js" %*
exit /b %errorlevel%
