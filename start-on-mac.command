#!/bin/sh
# Double-click this to open sheetgen in your browser.
cd "$(dirname "$0")" || exit 1
PATH="$PATH:$HOME/.pixi/bin:/opt/homebrew/bin:/usr/local/bin"
if ! command -v pixi >/dev/null; then
    echo "sheetgen needs a free program called pixi. Paste this line into a new Terminal window and press Return:"
    echo
    echo "    curl -fsSL https://pixi.sh/install.sh | sh"
    echo
    echo "Then double-click this file again."
    exit 1
fi
echo "Starting sheetgen. The first time takes a few minutes. Keep this window open while you use it."
exec pixi run serve
