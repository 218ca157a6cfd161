#!/usr/bin/env bash
# Packs a build with Qt and its fonts, as one archive that runs from any folder.
# usage: linux.sh BUILD-FOLDER ARCHIVE.tar.xz
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=cmake/packaging/common.sh
source "$here/common.sh"
name=$(basename "$2" .tar.xz)
stage=$1/download/$name
libraries=$stage/lib/poolscope
qt_plugins=/usr/lib/x86_64-linux-gnu/qt6/plugins
plugins=(
    platforms/libq{xcb,offscreen,wayland-generic}.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so # without which Qt draws no title bar
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    imageformats/libqsvg.so iconengines/libqsvgicon.so
)
# Every Linux has these, and its other libraries need its own.
left_to_the_system='/(ld-linux-x86-64|libc|libm|libdl|librt|libpthread|libresolv|libgcc_s|libstdc\+\+)\.so'

rm -rf "$1/download"
cmake --install "$1" --prefix "$stage" --strip >/dev/null
for plugin in "${plugins[@]}"; do
    install -D -m 644 "$qt_plugins/$plugin" "$libraries/plugins/$plugin"
done
mapfile -t needed < <(ldd "$stage/bin/poolscope" "${plugins[@]/#/$qt_plugins/}" |
    sed -n 's/.* => \(\/[^ ]*\) .*/\1/p' | grep -v -E "$left_to_the_system" | sort -u)
cp -L "${needed[@]}" "$libraries"

# Unlike a RUNPATH, an RPATH also holds for what the libraries and the plugins need.
# shellcheck disable=SC2016
patchelf --force-rpath --set-rpath '$ORIGIN/../lib/poolscope' "$stage/bin/poolscope"
printf '%s\n' '[Paths]' 'Prefix = ..' 'Plugins = lib/poolscope/plugins' 'Translations = share/poolscope/translations' \
    >"$stage/bin/qt.conf"
ln -s bin/poolscope "$stage/poolscope"

write_readme "$stage" ./poolscope share/doc/poolscope
copy_fonts "$stage/share/poolscope/fonts"
copy_translations "$stage/share/poolscope/translations"
cp "$here/fonts.conf" "$stage/share/poolscope"
mapfile -t packages < <(dpkg-query -S "${needed[@]/#*\//*/x86_64-linux-gnu/}" "${plugins[@]/#/$qt_plugins/}" |
    cut -d: -f1 | sort -u)
write_notices "$stage/notices" "${packages[@]}"

XZ_OPT='-T0 -4' tar --create --xz --owner=0 --group=0 --file "$2" --directory "$1/download" "$name"
