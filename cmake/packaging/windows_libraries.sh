#!/usr/bin/env bash
# Cross-builds Qt and the other libraries for Windows, from Debian's source packages, into $POOLSCOPE_WINDOWS_PREFIX.
# What is already there is not built again.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$POOLSCOPE_WINDOWS_PREFIX
work=$prefix/work
notices=$prefix/notices
headers=$prefix/missing-headers
mkdir -p "$work/lists/partial" "$notices" "$prefix"/{built,include,lib}
cd "$work"

# fetch PACKAGE/RELEASE
# It has lists of its own, so that the system's need not name any sources.
fetch() {
    local name=${1%/*} mirror
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)")
    if [[ ! -s sources.list ]]; then
        # shellcheck disable=SC2016 # apt fills it in
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        printf 'deb-src %s %s main\n' "$mirror" bookworm "$mirror" trixie >sources.list
        "${apt[@]}" update || { rm sources.list; exit 1; }
    fi
    "${apt[@]}" source --download-only --only-source "$1"
    [[ -d $name ]] || dpkg-source --no-check -q -x "$name"_*.dsc "$name"
    cp "$name/debian/copyright" "$notices/$name.txt"
    echo "$name $(dpkg-parsechangelog -l "$name/debian/changelog" -S Version)" >"$prefix/built/$name.partly"
}

# The linker's flag brings in MinGW's library for the stack checks that Qt compiles in.
with_cmake() {
    cmake -S "$1" -B "$1.build" -G Ninja --toolchain "$here/mingw.cmake" --install-prefix "$prefix" \
        --log-level=WARNING --no-warn-unused-cli -Wno-dev -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
        -DCMAKE_{SHARED,MODULE}_LINKER_FLAGS=-fstack-protector "${@:2}"
    CPATH=$headers cmake --build "$1.build" --parallel "$(nproc)"
    cmake --install "$1.build" >/dev/null
}

archive() {
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
    rm ./*.o
}

# Debian's source lacks the headers for pen tablets. Poolscope uses none of the others.
qt_options=(-DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DINPUT_opengl=no)
for feature in tabletevent network sql xml dbus concurrent printsupport testlib opengl dynamicgl vulkan \
    jpeg gif mdiarea wizard graphicseffect undoview columnview lcdnumber dial pkg_config; do
    qt_options+=("-DFEATURE_$feature=OFF")
done

# The tools that generate code must be of the same version, and run here. They stay where they are built.
qt_base() {
    cp -aT "$1" "$prefix/host-source"
    cmake -S "$prefix/host-source" -B "$prefix/host" -G Ninja --install-prefix "$prefix/host" --log-level=WARNING -Wno-dev \
        "${qt_options[@]}" -DFEATURE_{icu,glib,xcb,precompile_header}=OFF -DCMAKE_BUILD_TYPE=Release \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG -DCMAKE_C_FLAGS_RELEASE=
    cmake --build "$prefix/host" --parallel "$(nproc)" --target host_tools
    # Two plugins that Poolscope does not use have no switch of their own.
    sed -i -E '/add_subdirectory\((direct2d|modernwindows)\)/d' "$1"/src/plugins/{platforms,styles}/CMakeLists.txt
    # MinGW's GCC 12 crashes on the checks for a stack clash.
    with_cmake "$1" "${qt_options[@]}" -DFEATURE_system_zlib=ON -DFEATURE_stack_clash_protection=OFF -DCMAKE_CXX_FLAGS=-w
}

qt_charts() {
    touch "$headers/QGraphicsDropShadowEffect"  # which it includes even where it does without
    with_cmake "$1" -DQT_UNITY_BUILD=ON
}

# Qt needs these for screen readers, and Debian 12's are too old.
automation_headers() {
    install -D -m 644 -t "$headers" "$1"/mingw-w64-headers/include/uiautomation*.h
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

# library PACKAGE/RELEASE HOW [OPTIONS]
library() {
    local name=${1%/*}
    [[ ! -f $prefix/built/$name ]] || return 0
    echo "Building $name for Windows" >&2
    fetch "$1"
    "$2" "$name" "${@:3}"
    mv "$prefix/built/$name"{.partly,}
    rm -rf "$name" "$name.build" "$name"_*
}

# Libraries that are only headers serve Windows as Debian 12 installs them.
ln -sfn -t "$prefix/include" /usr/include/{boost,CLI,nlohmann,tsl,fast_float}
(cd /usr && cp -r --parents share/cmake/{CLI11,nlohmann_json,tsl-robin-map} lib/cmake/FastFloat "$prefix")

library tomlplusplus/trixie with_cmake
library boost1.74/bookworm boost_context
library giflib/bookworm giflib
library fmtlib/bookworm with_cmake -DFMT_TEST=OFF -DFMT_DOC=OFF
library pugixml/bookworm with_cmake
library simdjson/bookworm with_cmake
library yaml-cpp/bookworm with_cmake -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF

# Qt is Debian 13's, since 6.8 is the version with long-term support.
library mingw-w64/trixie automation_headers
library qt6-base/trixie qt_base
library qt6-svg/trixie with_cmake -DQT_UNITY_BUILD=ON
library qt6-charts/trixie qt_charts
