# Run by `cmake --install` after BundleLibraries.cmake. Fills licences/ from the conda packages
# that the bundled files came from.

set(licences "${CMAKE_INSTALL_PREFIX}/licences")

# The other packages that the archive holds something of: headers, the font, the site's scripts.
set(bundled_packages cli11 glm fmt font-ttf-ibm-plex-sans mdbook nlohmann_json)

# conda installs no licence files. They stay where it unpacked each package, in its cache.
function(find_licence_folder result record)
  string(JSON unpacked GET "${record}" extracted_package_dir)
  if(NOT EXISTS "${unpacked}/info")
    message(FATAL_ERROR "The licence files are gone from micromamba's cache: ${unpacked}\n"
      "Delete .book/reader, and run ./book package again to fetch them.")
  endif()
  set(${result} "${unpacked}/info/licenses" PARENT_SCOPE)
endfunction()

# Sets `bundled` to whether a package's record lists any of the bundled libraries.
function(holds_a_bundled_library record)
  set(bundled FALSE PARENT_SCOPE)
  foreach(library IN LISTS bundled_libraries)
    cmake_path(GET library FILENAME name)
    string(FIND "${record}" "\"lib/${name}\"" at)
    if(at GREATER -1)
      set(bundled TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

file(COPY "${CMAKE_CURRENT_LIST_DIR}/NOTICE.txt" DESTINATION "${licences}" NO_SOURCE_PERMISSIONS)
file(GLOB record_files "${environment}/conda-meta/*.json")
foreach(record_file IN LISTS record_files)
  file(READ "${record_file}" record)
  string(JSON name GET "${record}" name)
  holds_a_bundled_library("${record}")
  if(bundled OR name IN_LIST bundled_packages)
    string(JSON version GET "${record}" version)
    string(JSON licence GET "${record}" license)
    file(APPEND "${licences}/NOTICE.txt" "  ${name} ${version}: ${licence}\n")
    find_licence_folder(folder "${record}")
    if(EXISTS "${folder}")
      file(COPY "${folder}/" DESTINATION "${licences}/${name}")
    endif()
  elseif(name MATCHES "^ld_impl")
    # GCC's libraries come without the text of the GPL. The linker has it.
    find_licence_folder(folder "${record}")
    file(COPY "${folder}/COPYING3" "${environment}/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"
      DESTINATION "${licences}/gcc")
  endif()
endforeach()
