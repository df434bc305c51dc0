# All that a reader needs. ./book installs it into .book/reader on first use.
name: seamless
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler=2.0
  - cmake=4
  - ninja=1
  - sfml=2.6.2
  - sdl3=3
  - imgui=1.92.3
  - implot=0.17
  - tinyxml2=11
  - glm=1.0
  - assimp=6
  - zlib=1
  - zstd=1.5
  - nlohmann_json=3.12
  - cli11=2
  - fmt=12
  - catch2=3
  - reproc-cpp=14
  - libarchive=3
  - font-ttf-ibm-plex-sans=1.1
  - mdbook=0.5
  - sel(linux): libgl-devel
  - sel(linux): xorg-libx11
  - sel(linux): xorg-xorgproto
