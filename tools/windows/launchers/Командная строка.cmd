@echo off
chcp 866 >nul
title gmkit
if not exist "%~dp0program\python\python.exe" goto packed
call "%~dp0program\enter.cmd"
if errorlevel 1 goto failed
echo Здесь работают команды gmkit. Их список: gmkit --help
echo gmkit's commands work here. To list them: gmkit --help
rem gmkit writes UTF-8 to a pipe, as in `gmkit log | more`.
chcp 65001 >nul
"%ComSpec%" /d /k
exit /b 0

:packed
echo Сначала распакуйте архив: щёлкните по нему правой кнопкой и выберите "Извлечь все".
echo Затем откройте этот файл в распакованной папке.
echo.
echo Unpack the archive first: right-click it and choose "Extract All".
echo Then open this file in the unpacked folder.

:failed
echo.
pause
exit /b 1
