@rem Goes to the games' folder, which outlives this copy of gmkit, and puts gmkit on the path.
@set "PATH=%~dp0bin;%PATH%"
@if not exist "%USERPROFILE%\gmkit-games\" mkdir "%USERPROFILE%\gmkit-games"
@cd /d "%USERPROFILE%\gmkit-games"
