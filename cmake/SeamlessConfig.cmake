# What find_package(Seamless) reads, once the library is installed.

include(CMakeFindDependencyMacro)
find_dependency(glm 1.0)
find_dependency(tinyxml2)

include("${CMAKE_CURRENT_LIST_DIR}/SeamlessTargets.cmake")
