@echo off
chcp 866 >nul
title gmkit
if not exist "%~dp0program\python\python.exe" goto packed
call "%~dp0program\enter.cmd"
if errorlevel 1 goto failed
call "%~dp0program\bin\gmkit.cmd" menu
rem A crash has a negative status, which `if errorlevel 1` would miss.
if %errorlevel% equ 0 exit /b 0
echo.
echo gmkit закрылся с ошибкой. Игры лежат в папке "%USERPROFILE%\gmkit-games".
echo gmkit closed with an error. Your games are in that folder.
goto failed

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
