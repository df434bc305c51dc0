# The component "window" of find_package(Seamless): what a game needs to be played as a chapter is.

foreach(package assimp CLI11 fmt imgui implot OpenGL SDL3 tinyxml2 ZLIB zstd)
  find_dependency(${package})
endforeach()
find_dependency(SFML 2.6 COMPONENTS graphics)
if(LINUX)
  find_dependency(X11)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/SeamlessWindow.cmake")

# A program looks for its fonts and stages in share/, beside its own folder. The stages are a link,
# so that saving one reloads it.
function(seamless_game target stages)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  file(COPY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fonts" DESTINATION "${PROJECT_BINARY_DIR}/share")
  file(CREATE_LINK "${stages}" "${PROJECT_BINARY_DIR}/share/stages" SYMBOLIC)
  # So that a recorded run plays the same on a processor that could round once in place of twice.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  target_precompile_headers(${target} PRIVATE <fmt/format.h> <algorithm> <any> <fstream>
    <functional> <map> <memory> <optional> <glm/common.hpp> <glm/geometric.hpp>)
endfunction()
