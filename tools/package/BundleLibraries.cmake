# Run by `cmake --install`, once the programs are in libexec/. Copies the libraries that they need
# from `environment` into lib/, and lists the originals in `bundled_libraries`.

cmake_policy(VERSION 3.28...4.3)
if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  message(FATAL_ERROR "Packages can be made only on Linux")
endif()

file(GLOB programs "${CMAKE_INSTALL_PREFIX}/libexec/*")

# The host's graphics driver is built against the host's own copies of these.
set(left_to_the_host
  "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so"
  "^lib(GL|GLX|GLdispatch|OpenGL|X11|xcb|udev)\\.so")

file(GET_RUNTIME_DEPENDENCIES
  RESOLVED_DEPENDENCIES_VAR bundled_libraries
  EXECUTABLES ${programs}
  PRE_EXCLUDE_REGEXES ${left_to_the_host})
file(INSTALL ${bundled_libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/lib" FOLLOW_SYMLINK_CHAIN)

# INSTALL_RPATH is not enough: it would keep the path that conda's compiler adds to every program.
foreach(program IN LISTS programs)
  file(RPATH_SET FILE "${program}" NEW_RPATH "$ORIGIN/../lib")
endforeach()
