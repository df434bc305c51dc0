# What every target of the project has in common.

option(SEAMLESS_WARNINGS_AS_ERRORS "Fail the build on a warning in the book's own code" OFF)
option(SEAMLESS_FAST_BUILD "Compile each layer as one file, and precompile headers" ON)

# The linker's list of its inputs does not escape spaces, so in such a path everything would relink.
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)

function(seamless_warnings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow)
  endif()
endfunction()

# For the book's own code. A reader's exercise gets the warnings, but never as errors.
function(seamless_strict target)
  seamless_warnings(${target})
  if(SEAMLESS_WARNINGS_AS_ERRORS)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
  endif()
endfunction()

# An empty target that precompiles the headers listed after it, for seamless_reuse_headers.
function(seamless_precompile target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

# Both targets must be compiled with the same flags.
function(seamless_reuse_headers target from)
  if(SEAMLESS_FAST_BUILD AND NOT target STREQUAL from)
    target_precompile_headers(${target} REUSE_FROM ${from})
  endif()
endfunction()

# One folder of common/ as a library, seamless::<folder>, which may use the layers listed after it.
function(seamless_layer folder)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/common/${folder}/*.cpp")
  add_library(seamless_${folder} STATIC ${sources})
  add_library(seamless::${folder} ALIAS seamless_${folder})
  target_include_directories(seamless_${folder}
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common>")
  target_link_libraries(seamless_${folder} PUBLIC ${ARGN})
  seamless_strict(seamless_${folder})
  set_target_properties(seamless_${folder} PROPERTIES
    UNITY_BUILD ${SEAMLESS_FAST_BUILD} UNITY_BUILD_BATCH_SIZE 0)
endfunction()
