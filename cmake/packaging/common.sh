# shellcheck shell=bash
# What both downloads carry besides the program.

# copy_fonts FOLDER
copy_fonts() {
    mkdir -p "$1"
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold}.otf \
        /usr/share/fonts/opentype/noto/NotoSansCJK-{Regular,Bold}.ttc \
        /usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono,Mono-Bold}.ttf "$1"
}

# copy_translations FOLDER
copy_translations() {
    install -D -m 644 -t "$1" /usr/share/qt6/translations/qtbase_zh_CN.qm
}

# write_readme FOLDER PROGRAM MANUAL
write_readme() {
    sed -e "s|@program@|$2|g" -e "s|@manual@|$3|g" "$(dirname "${BASH_SOURCE[0]}")/start.txt" >"$1/README.txt"
}

# write_notices FOLDER PACKAGE...
# Takes each Debian package's terms, and adds its source's name and version to a list.
write_notices() {
    local folder=$1 package
    shift
    mkdir -p "$folder"
    cp "$(dirname "${BASH_SOURCE[0]}")/notices.txt" "$folder/README.txt"
    cp -rL /usr/share/common-licenses "$folder"
    for package in "$@" libboost1.74-dev libcli11-dev libfast-float-dev nlohmann-json3-dev robin-map-dev \
        fonts-inter fonts-noto-cjk fonts-dejavu-core qt6-translations-l10n libasm-java; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
        dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package"
    done >>"$folder/sources.txt"
    sort -u -o "$folder/sources.txt" "$folder/sources.txt"
}
