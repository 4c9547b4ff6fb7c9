# What ./dev builds and tests with where apt cannot provide it: on other kinds of Linux, without root, and on macOS.
name: nimscope
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - ccache
  - cli11
  - fmt
  - gmp
  - graphviz
  - libhwy
  - libiconv
  - lua 5.4.*
  - nlohmann_json
  - tsl_robin_map
  - utfcpp
  - qt6-main
  - qt6-charts
  - font-ttf-dejavu
  - font-ttf-noto
  - font-ttf-noto-cjk
  # The tests read exported figures with these.
  - librsvg
  - poppler
