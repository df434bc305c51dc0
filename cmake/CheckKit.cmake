# The tutor compiles and links an exercise itself, so that it can limit the compiler's time and
# memory, take the file from anywhere, and check many files at once. A chapter's check kit is all
# that it needs for that: the target chNN_check_kit, and four lists in build/check_kits/chNN, one
# argument a line.
#
#   compile.txt    the command that compiles, without its files
#   link.txt       the same for linking
#   checks.txt     the compiled checks
#   libraries.txt  the libraries that follow <chapter>, which must be in linking order
function(seamless_check_kit chapter)
  string(SUBSTRING ${chapter} 0 2 number)
  set(ch ch${number})
  set(kit "${PROJECT_BINARY_DIR}/check_kits/${ch}")

  add_custom_target(${ch}_check_kit)
  add_dependencies(${ch}_check_kit ${ch}_checks ${ARGN})

  set(includes "$<TARGET_PROPERTY:${ch}_checks,INCLUDE_DIRECTORIES>")
  set(definitions "$<FILTER:$<TARGET_PROPERTY:${ch}_exercise,COMPILE_DEFINITIONS>,INCLUDE,.>")
  get_target_property(launcher ${ch}_exercise CXX_COMPILER_LAUNCHER)
  set(compile ${launcher} "${CMAKE_CXX_COMPILER}" ${CMAKE_CXX20_STANDARD_COMPILE_OPTION}
    "$<TARGET_PROPERTY:${ch}_exercise,COMPILE_OPTIONS>"
    "$<LIST:TRANSFORM,${definitions},PREPEND,-D>"
    "$<LIST:TRANSFORM,$<REMOVE_DUPLICATES:${includes}>,PREPEND,-I>")

  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_LINKER_FILE:\\0>" OUTPUT_VARIABLE libraries)
  list(APPEND libraries -Xlinker -rpath -Xlinker "$<TARGET_FILE_DIR:fmt::fmt>")

  file(GENERATE OUTPUT "${kit}/compile.txt" CONTENT "$<JOIN:${compile},\n>\n")
  file(GENERATE OUTPUT "${kit}/link.txt" CONTENT "${CMAKE_CXX_COMPILER}\n")
  file(GENERATE OUTPUT "${kit}/checks.txt" CONTENT "$<JOIN:$<TARGET_OBJECTS:${ch}_checks>,\n>\n")
  file(GENERATE OUTPUT "${kit}/libraries.txt" CONTENT "$<JOIN:${libraries},\n>\n")
endfunction()
