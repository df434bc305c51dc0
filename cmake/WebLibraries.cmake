# Other people's libraries, for WebAssembly, under the names that find_package gives them elsewhere.

set(sources "${PROJECT_SOURCE_DIR}/.book/sources")

# The rest of the reader's include folder is for another processor, so these are taken out of it.
set(SEAMLESS_WEB_INCLUDE "${PROJECT_BINARY_DIR}/include")
set(installed "${PROJECT_SOURCE_DIR}/.book/reader/include")
file(COPY "${installed}/glm" "${installed}/fmt" "${installed}/CLI" "${installed}/nlohmann"
  DESTINATION "${SEAMLESS_WEB_INCLUDE}")

foreach(library glm::glm-header-only fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${SEAMLESS_WEB_INCLUDE}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

add_library(tinyxml2 STATIC "${sources}/tinyxml2/tinyxml2.cpp")
add_library(tinyxml2::tinyxml2 ALIAS tinyxml2)
target_include_directories(tinyxml2 SYSTEM PUBLIC "${sources}/tinyxml2")

# The sysroot's libc++abi was built without exceptions. These files are the part that it lacks.
set(llvm "${sources}/llvm")
add_library(exceptions STATIC
  "${llvm}/libcxxabi/src/cxa_exception.cpp" "${llvm}/libcxxabi/src/cxa_exception_storage.cpp"
  "${llvm}/libcxxabi/src/cxa_personality.cpp" "${llvm}/libunwind/src/Unwind-wasm.c")
set_source_files_properties("${llvm}/libunwind/src/Unwind-wasm.c" PROPERTIES
  LANGUAGE CXX COMPILE_OPTIONS "-xc;-std=c2x")
target_include_directories(exceptions PRIVATE
  "${llvm}/libcxxabi/include" "${llvm}/libunwind/include" "${llvm}/libcxx/src")
target_compile_definitions(exceptions PRIVATE
  NDEBUG _LIBCXXABI_BUILDING_LIBRARY _LIBCPP_BUILDING_LIBRARY _LIBUNWIND_HIDE_SYMBOLS)
target_compile_options(exceptions PRIVATE -w)
