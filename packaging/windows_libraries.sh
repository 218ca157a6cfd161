#!/usr/bin/env bash
# Cross-builds Qt and the other libraries for Windows, from Debian's source packages, into $POOLSCOPE_WINDOWS_PREFIX.
# What is already there is not built again.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$POOLSCOPE_WINDOWS_PREFIX
work=$prefix/work
notices=$prefix/notices
mkdir -p "$work/lists/partial" "$notices" "$prefix"/{built,include,lib}
cd "$work"

# Lists of our own, so that the system's need not name any sources.
fetch() {
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)")
    if [[ ! -s sources.list ]]; then
        # shellcheck disable=SC2016 # apt fills these in
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >sources.list
        "${apt[@]}" update || { rm sources.list; exit 1; }
    fi
    "${apt[@]}" source --download-only --only-source "$1"
    [[ -d $1 ]] || dpkg-source --no-check -q -x "$1"_*.dsc "$1"
    cp "$1/debian/copyright" "$notices/$1.txt"
    sed -n "s/^Version: \([0-9].*\)/$1 \1/p" "$1"_*.dsc | head -1 >"$prefix/built/$1.partly"
}

with_cmake() {
    cmake -S "$1" -B "$1.build" -G Ninja --toolchain "$here/mingw.cmake" --install-prefix "$prefix" \
        --log-level=WARNING --no-warn-unused-cli -Wno-dev -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF "${@:2}"
    cmake --build "$1.build" --parallel "$(nproc)"
    cmake --install "$1.build" >/dev/null
}

archive() {
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
    rm ./*.o
}

qt_base() {
    local features=() name
    # Debian's source lacks the headers for pen tablets. Poolscope uses none of the others.
    for name in tabletevent network sql xml dbus concurrent printsupport testlib opengl dynamicgl vulkan \
        jpeg gif mdiarea wizard graphicseffect undoview columnview lcdnumber dial; do
        features+=("-DFEATURE_$name=OFF")
    done
    with_cmake "$1" "${features[@]}" -DINPUT_opengl=no -DFEATURE_system_zlib=ON -DFEATURE_pkg_config=OFF
}

boost_context() {
    local source=$1/libs/context/src
    x86_64-w64-mingw32-gcc-posix -c -x assembler "$source"/asm/{make,jump,ontop}_x86_64_ms_pe_gas.asm
    x86_64-w64-mingw32-g++-posix -c -O2 -DBOOST_CONTEXT_SOURCE -I "$prefix/include" "$source/windows/stack_traits.cpp"
    archive boost_context
}

giflib() {
    x86_64-w64-mingw32-gcc-posix -c -O2 "$1"/{dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
    archive gif
    cp "$1/gif_lib.h" "$prefix/include"
}

# library SOURCE-PACKAGE HOW [OPTIONS]
library() {
    [[ ! -f $prefix/built/$1 ]] || return 0
    echo "Building $1 for Windows" >&2
    fetch "$1"
    "$2" "$1" "${@:3}"
    mv "$prefix/built/$1"{.partly,}
    rm -rf "$1" "$1.build" "$1"_*
}

ln -sfn /usr/include/boost "$prefix/include/boost"
library qt6-base qt_base
library qt6-svg with_cmake
library qt6-charts with_cmake
library boost1.74 boost_context
library giflib giflib
library fmtlib with_cmake -DFMT_TEST=OFF -DFMT_DOC=OFF
library pugixml with_cmake
library simdjson with_cmake
library yaml-cpp with_cmake -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF
library tomlplusplus with_cmake
library nlohmann-json3 with_cmake -DJSON_BuildTests=OFF
library cli11 with_cmake -DCLI11_BUILD_TESTS=OFF -DCLI11_BUILD_EXAMPLES=OFF -DCLI11_BUILD_DOCS=OFF
library robin-map with_cmake
library fast-float with_cmake
