@echo off
rem Double-click this to open sheetgen in your browser.
pushd "%~dp0"
if not exist pyproject.toml (
    echo Unpack the whole folder first: right-click the ZIP file and choose Extract All.
    pause
    exit /b 1
)
set "PATH=%PATH%;%USERPROFILE%\.pixi\bin;%LOCALAPPDATA%\pixi\bin"
where /q pixi
if errorlevel 1 (
    echo sheetgen needs a free program called pixi. Paste this line into PowerShell and press Enter:
    echo.
    echo     powershell -ExecutionPolicy Bypass -c "irm -useb https://pixi.sh/install.ps1 | iex"
    echo.
    echo Then double-click this file again.
    pause
    exit /b 1
)
echo Starting sheetgen. The first time takes a few minutes. Keep this window open while you use it.
pixi run serve
if errorlevel 1 pause
