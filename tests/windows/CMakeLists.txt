# The library's tests as one Windows program, with the library added as a game would add it. The
# packaged dependencies are for Linux, so they are built from their sources. ./run builds this.
cmake_minimum_required(VERSION 3.28)
project(WindowsTests LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

cmake_path(SET book NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
set(sources "${book}/.book/sources")
set(installed "${book}/.book/reader/include")
file(COPY "${installed}/glm" "${installed}/fmt" DESTINATION include)
foreach(library glm::glm-header-only fmt::fmt)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${PROJECT_BINARY_DIR}/include")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
add_library(tinyxml2 STATIC "${sources}/tinyxml2/tinyxml2.cpp")
add_library(tinyxml2::tinyxml2 ALIAS tinyxml2)
target_include_directories(tinyxml2 SYSTEM PUBLIC "${sources}/tinyxml2")

# These are slow to build, so model files and maps are left out.
foreach(package assimp nlohmann_json ZLIB zstd)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()
set(SEAMLESS_WARNINGS_AS_ERRORS ON)
add_subdirectory("${book}" seamless)
target_compile_options(seamless_core PRIVATE -O2)

set(catch2 "${sources}/catch2/src")
set(CATCH_CONFIG_DEFAULT_REPORTER console)
set(CATCH_CONFIG_CONSOLE_WIDTH 80)
configure_file("${catch2}/catch2/catch_user_config.hpp.in" include/catch2/catch_user_config.hpp)
file(GLOB_RECURSE catch2_sources "${catch2}/*.cpp")
add_library(catch2 OBJECT ${catch2_sources})
target_include_directories(catch2 SYSTEM PUBLIC "${catch2}" "${PROJECT_BINARY_DIR}/include")
set_target_properties(catch2 PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

set(patterns tests/shapes/* tests/world/* tests/character/* tests/flat/* tests/stage/* tests/hunt/*
  tests/support/course tests/support/dice tests/support/scratch tools/toolbox/files common/sim/script)
list(TRANSFORM patterns REPLACE ".+" "${book}/\\0.cpp")
file(GLOB test_sources CONFIGURE_DEPENDS ${patterns})
# number_test.cpp makes a locale with a Linux program.
list(FILTER test_sources EXCLUDE REGEX "/(main|flat_main|number_test)\\.cpp$")
add_executable(library_tests ${test_sources})
# Each folder is compiled as one file, as it is for Linux.
set_target_properties(library_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
endforeach()
target_link_libraries(library_tests PRIVATE seamless::lessons catch2 fmt::fmt -static)
target_include_directories(library_tests PRIVATE "${book}/tests" "${book}/tools")
target_compile_definitions(library_tests PRIVATE
  SEAMLESS_SOURCE_DIR="${book}" SEAMLESS_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_precompile_headers(library_tests PRIVATE <catch2/catch_test_macros.hpp> <fmt/format.h>
  <algorithm> <filesystem> <functional> <random> <glm/common.hpp> <glm/geometric.hpp>)
