# Compiles the catalogues, and writes the C table of server/base/language.h.
#   cmake -DCATALOGUES="a/ja.po;a/sv.po" -DOUTPUT=languages.c -P languages.cmake
set(functions "")
set(table "    {\"en\", \"English\", .plural_formula = \"n != 1\"},\n")
foreach(catalogue IN LISTS CATALOGUES)
  get_filename_component(code ${catalogue} NAME_WE)
  string(MAKE_C_IDENTIFIER "plural_form_${code}" function)
  execute_process(COMMAND msgfmt --check-format --no-hash --endianness=little --output-file=${code}.mo ${catalogue}
                  COMMAND_ERROR_IS_FATAL ANY)

  execute_process(COMMAND msggrep --force-po --no-wrap --msgid --regexp=^$ ${catalogue} OUTPUT_VARIABLE header)
  if(NOT header MATCHES "X-Language-Name: ([^\\]+)")
    message(FATAL_ERROR "The header of ${catalogue} needs a line such as \"X-Language-Name: Svenska\\n\".")
  endif()
  set(name "${CMAKE_MATCH_1}")
  if(NOT header MATCHES "plural=([-n0-9 ()!=<>&|?:%+*]+);")
    message(FATAL_ERROR "The header of ${catalogue} needs its Plural-Forms.")
  endif()
  set(formula "${CMAKE_MATCH_1}")

  file(READ ${code}.mo hex HEX)
  file(SIZE ${code}.mo size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND functions "static unsigned long ${function}(unsigned long n) { (void)n; return ${formula}; }\n")
  string(APPEND table "    {\"${code}\", \"${name}\", \"${bytes}\", ${size}, ${function}, \"${formula}\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#pragma GCC diagnostic ignored \"-Wparentheses\"\n#include \"server/base/language.h\"\n\n"
     "${functions}\nconst struct language languages[] = {\n${table}    {0},\n};\n")
