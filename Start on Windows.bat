@echo off
rem Double-click this to start Cheat Party from this folder.
title Cheat Party
if not exist "%~dp0run.py" goto still_zipped

rem The "python" that comes with Windows is only a link to the Store, and fails this check.
set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%new_enough%" >nul 2>&1
if %errorlevel% equ 0 goto start
set "python=python"
%python% -c "%new_enough%" >nul 2>&1
if %errorlevel% equ 0 goto start

echo Cheat Party needs Python 3.11 or newer, which is free.
echo   1. Open https://www.python.org/downloads/ and click the yellow Download button.
echo   2. Open the file that it gives you, and install it.
echo   3. Double-click this file again.
goto failed

:still_zipped
echo First right-click the ZIP file and choose Extract All. Then double-click this file there.
goto failed

:start
%python% "%~dp0run.py" %*
rem A crash gives a negative code, which "if errorlevel 1" takes for success.
if %errorlevel% equ 0 exit /b 0

:failed
pause
exit /b 1
