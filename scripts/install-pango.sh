#!/bin/sh
# Installs Pango, the one system library that PDF output needs, unless the given Python already finds it.
set -eu
python=$1
# WeasyPrint also runs without HarfBuzz-Subset, but warns that it wants it.
works() {
    "$python" -c '
from sheetgen.render.layout.libraries import weasyprint
assert weasyprint().text.ffi.harfbuzz_subset' >/dev/null 2>&1
}
works && exit 0

echo "Installing Pango, which sets the type in PDFs."
sudo=$([ "$(id -u)" = 0 ] || echo sudo)
if command -v apt-get >/dev/null; then
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
elif command -v dnf >/dev/null; then
    $sudo dnf install -y pango
elif command -v pacman >/dev/null; then
    $sudo pacman -S --needed --noconfirm pango
elif command -v brew >/dev/null; then
    brew install pango
fi
works || exec "$python" -m sheetgen doctor
