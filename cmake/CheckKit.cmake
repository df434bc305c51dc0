# The tutor compiles and links a reader's file itself, so that it can limit the compiler's time and
# memory, take the file from anywhere, and check many files at once. A check kit is all that it needs
# for that: the target <name>_check_kit, and four lists in build/check_kits/<name>, one argument a
# line. <name> is chNN or a growing file's, and the target <readers> has the flags to copy.
#
#   compile.txt    the command that compiles, without its files
#   link.txt       the same for linking
#   checks.txt     the compiled checks, <name>_checks
#   libraries.txt  the libraries that follow <readers>, which must be in linking order
function(seamless_check_kit name readers)
  set(kit "${PROJECT_BINARY_DIR}/check_kits/${name}")

  add_custom_target(${name}_check_kit)
  add_dependencies(${name}_check_kit ${name}_checks ${ARGN})

  set(includes "$<TARGET_PROPERTY:${name}_checks,INCLUDE_DIRECTORIES>")
  set(definitions "$<FILTER:$<TARGET_PROPERTY:${readers},COMPILE_DEFINITIONS>,INCLUDE,.>")
  get_target_property(launcher ${readers} CXX_COMPILER_LAUNCHER)
  set(compile ${launcher} "${CMAKE_CXX_COMPILER}" ${CMAKE_CXX20_STANDARD_COMPILE_OPTION}
    "$<TARGET_PROPERTY:${readers},COMPILE_OPTIONS>"
    "$<LIST:TRANSFORM,${definitions},PREPEND,-D>"
    "$<LIST:TRANSFORM,$<REMOVE_DUPLICATES:${includes}>,PREPEND,-I>"
    # Unoptimised, it compiles sooner, a debugger can follow it, and an endless loop stays one.
    -O0 -g -pipe
    # Each standard library's assertions stop an index past the end, which might pass by luck.
    # Only in its debug mode does libc++ say why, and abort as GCC's does.
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG)

  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_LINKER_FILE:\\0>" OUTPUT_VARIABLE libraries)
  list(APPEND libraries -Xlinker -rpath -Xlinker "$<TARGET_FILE_DIR:fmt::fmt>")

  file(GENERATE OUTPUT "${kit}/compile.txt" CONTENT "$<JOIN:${compile},\n>\n")
  file(GENERATE OUTPUT "${kit}/link.txt" CONTENT "${CMAKE_CXX_COMPILER}\n")
  file(GENERATE OUTPUT "${kit}/checks.txt" CONTENT "$<JOIN:$<TARGET_OBJECTS:${name}_checks>,\n>\n")
  file(GENERATE OUTPUT "${kit}/libraries.txt" CONTENT "$<JOIN:${libraries},\n>\n")
endfunction()

# One for each chapter and each growing file, with these libraries.
function(seamless_check_kits)
  foreach(chapter IN LISTS SEAMLESS_CHAPTERS)
    string(SUBSTRING ${chapter} 0 2 number)
    seamless_check_kit(ch${number} ch${number}_exercise ${ARGN})
  endforeach()
  foreach(name IN LISTS SEAMLESS_GROWING_FILES)
    # GCC would put an error near the renamed word on its command line, and not in the file.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftrack-macro-expansion=0>)
    seamless_check_kit(${name} ${name} ${ARGN})
  endforeach()
endfunction()
