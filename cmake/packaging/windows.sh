#!/usr/bin/env bash
# Packs a cross-build with Qt and its fonts.
# usage: windows.sh BUILD-FOLDER ARCHIVE.zip
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=cmake/packaging/common.sh
source "$here/common.sh"
prefix=$POOLSCOPE_WINDOWS_PREFIX
name=$(basename "$2" .zip)
stage=$1/download/$name
runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")

# Copies a program or a library, and each library that it needs and Windows lacks.
take() {
    local needed folder
    mkdir -p "$(dirname "$2")"
    x86_64-w64-mingw32-strip -o "$2" "$1"
    for needed in $(x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/.*DLL Name: //p'); do
        for folder in "$prefix/bin" "$runtime" /usr/x86_64-w64-mingw32/lib; do
            [[ -f $stage/$needed || ! -f $folder/$needed ]] || take "$folder/$needed" "$stage/$needed"
        done
    done
}

rm -rf "$1/download" "$2"
take "$1/poolscope.exe" "$stage/poolscope.exe"
for plugin in platforms/q{windows,offscreen}.dll imageformats/qsvg.dll iconengines/qsvgicon.dll; do
    take "$prefix/plugins/$plugin" "$stage/plugins/$plugin"
done
# With FreeType, text takes the same room as in the exports and on other systems.
printf '%s\r\n' '[Paths]' 'Prefix = .' '[Platforms]' 'WindowsArguments = fontengine=freetype' >"$stage/qt.conf"
copy_fonts "$stage/fonts"
copy_translations "$stage/translations"

cmake --install "$1" --prefix "$1/download/installed" >/dev/null
cp -r "$1/download/installed/share/doc/poolscope" "$stage/manual"
write_readme "$stage" poolscope.exe manual
cp -r "$prefix/notices" "$stage"
cat "$prefix"/built/* >"$stage/notices/sources.txt"
write_notices "$stage/notices" gcc-mingw-w64-base mingw-w64-common libz-mingw-w64

cd "$1/download"
cmake -E tar cf "$2" --format=zip "$name"
