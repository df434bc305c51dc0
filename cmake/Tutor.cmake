# The program that ./book hands over to, build/tools/tutor, and the kits that it checks with.

find_package(Catch2 3 REQUIRED)
find_package(reproc++ REQUIRED)
find_package(Threads REQUIRED)

file(GLOB tutor_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/tutor/*.cpp")
list(FILTER tutor_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(tutor_library STATIC EXCLUDE_FROM_ALL ${tutor_sources})
target_include_directories(tutor_library PUBLIC "${PROJECT_SOURCE_DIR}/tools")
target_link_libraries(tutor_library PUBLIC fmt::fmt PRIVATE reproc++ Threads::Threads)
# Every new reader waits for it to compile, and it spends its life waiting for other programs.
target_compile_options(tutor_library PUBLIC -O0)
set_target_properties(tutor_library PROPERTIES
  UNITY_BUILD ${SEAMLESS_FAST_BUILD} UNITY_BUILD_BATCH_SIZE 0)
seamless_strict(tutor_library)

seamless_program(tutor tools tutor tutor_library)
target_sources(tutor PRIVATE "${PROJECT_SOURCE_DIR}/tools/tutor/main.cpp")
seamless_strict(tutor)

include("${CMAKE_CURRENT_LIST_DIR}/CheckKit.cmake")
foreach(chapter IN LISTS SEAMLESS_CHAPTERS)
  seamless_check_kit(${chapter} check_runner
    seamless_sim seamless_stage seamless_motion seamless_world seamless_geometry
    Catch2::Catch2 fmt::fmt tinyxml2::tinyxml2)
endforeach()
