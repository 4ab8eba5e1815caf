@setlocal
@if not defined GMKIT_MODELS if exist "%~dp0..\models\" set "GMKIT_MODELS=%~dp0..\models"
@"%~dp0..\python\python.exe" -I -m gmkit %*
@exit /b %errorlevel%
