# What `./dev conda` installs: the newest Qt, Clang and libraries, for a Linux other than Debian, or for macOS.
name: poolscope
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx
  - cmake
  - ninja
  - ccache
  - qt6-main
  - qt6-charts
  - font-ttf-dejavu
  - font-ttf-noto-cjk
  - cli11
  - fast_float
  - fmt
  - giflib
  - libboost-devel
  - nlohmann_json
  - pugixml
  - simdjson
  - tomlplusplus
  - tsl_robin_map
  - yaml-cpp
  - zlib
  - gmock
  - gtest
  - openjdk
  - pillow
  - poppler
  - python
