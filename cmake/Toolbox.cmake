# tools/toolbox: what the tutor, the press and the tests all need. It links none of the library.

find_package(reproc REQUIRED)

# Every new reader waits for the tools to compile, and they spend their lives waiting for other
# programs, so they are not optimised.
function(seamless_tool_settings target)
  target_compile_options(${target} PRIVATE -O0)
  seamless_as_one_file(${target})
  seamless_strict(${target})
endfunction()

file(GLOB toolbox_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/toolbox/*.cpp")
add_library(toolbox OBJECT EXCLUDE_FROM_ALL ${toolbox_sources})
target_include_directories(toolbox PUBLIC
  "${PROJECT_SOURCE_DIR}/tools" "${PROJECT_SOURCE_DIR}/common")
target_link_libraries(toolbox PRIVATE reproc)
seamless_tool_settings(toolbox)
