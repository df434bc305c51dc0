# The install component `programs`: all of ./book package's archive but the web edition.
# docs/publishing.md describes the layout. A plain `cmake --install` leaves it out.

set(in_package COMPONENT programs EXCLUDE_FROM_ALL)
set(package_files "${PROJECT_SOURCE_DIR}/tools/package")
file(REAL_PATH "${SEAMLESS_FONT_DIR}/.." environment)

foreach(chapter IN LISTS SEAMLESS_CHAPTERS)
  string(SUBSTRING ${chapter} 0 2 number)
  # BundleLibraries.cmake finds the libraries by this path, and then replaces it.
  set_target_properties(ch${number}_pristine PROPERTIES INSTALL_RPATH "${environment}/lib")
  install(TARGETS ch${number}_pristine RUNTIME DESTINATION libexec ${in_package})
  install(PROGRAMS "${package_files}/run-chapter" DESTINATION bin RENAME ch${chapter} ${in_package})
endforeach()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/stages" "${PROJECT_BINARY_DIR}/share/fonts"
  DESTINATION share ${in_package})
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${package_files}/README.txt" DESTINATION .
  ${in_package})

install(CODE "
  set(environment [==[${environment}]==])
  set(CMAKE_OBJDUMP [==[${CMAKE_OBJDUMP}]==])" ${in_package})
install(SCRIPT "${package_files}/BundleLibraries.cmake" ${in_package})
install(SCRIPT "${package_files}/BundleLicences.cmake" ${in_package})

string(TOLOWER "seamless-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" name)
target_compile_definitions(press PRIVATE SEAMLESS_PACKAGE_NAME="${name}"
  SEAMLESS_CMAKE="${CMAKE_COMMAND}" SEAMLESS_BINARY_DIR="${PROJECT_BINARY_DIR}")
