# The program that ./book hands over to, build/tools/tutor, and the kits that it checks with.

find_package(Catch2 3 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Threads REQUIRED)

file(GLOB tutor_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/tutor/*.cpp")
list(FILTER tutor_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(tutor_library STATIC EXCLUDE_FROM_ALL ${tutor_sources})
target_link_libraries(tutor_library PUBLIC toolbox fmt::fmt PRIVATE LibArchive::LibArchive Threads::Threads)
seamless_tool_settings(tutor_library)

seamless_program(tutor tools tutor)
target_sources(tutor PRIVATE "${PROJECT_SOURCE_DIR}/tools/tutor/main.cpp")
seamless_tool_settings(tutor)
if(SEAMLESS_FAST_BUILD)
  # Most of the wait is for the standard headers, so one file with the toolbox in it is quickest.
  target_sources(tutor PRIVATE ${tutor_sources} ${toolbox_sources})
  target_include_directories(tutor PRIVATE $<TARGET_PROPERTY:toolbox,INCLUDE_DIRECTORIES>)
  target_link_libraries(tutor PRIVATE fmt::fmt LibArchive::LibArchive reproc Threads::Threads)
else()
  target_link_libraries(tutor PRIVATE tutor_library)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/CheckKit.cmake")
seamless_check_kits(check_runner seamless_sim seamless_lessons seamless_stage_files seamless_core
  Catch2::Catch2 fmt::fmt tinyxml2::tinyxml2)
