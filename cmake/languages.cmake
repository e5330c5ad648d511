# Compiles the catalogues into lang/, and lists them: for C as in server/base/language.h, and for the page as in
# client/lang/list.d.ts.
#   cmake -DCATALOGUES="a/ja.po;a/sv.po" -DOUTPUT=languages.c -P languages.cmake
file(REMOVE_RECURSE lang)
file(MAKE_DIRECTORY lang)
set(functions "")
set(members "  en: { name: \"English\", pluralForm: (n) => n != 1 },\n")
set(table "    {\"en\", \"English\"},\n")
foreach(catalogue IN LISTS CATALOGUES)
  get_filename_component(code ${catalogue} NAME_WE)
  string(MAKE_C_IDENTIFIER "plural_form_${code}" function)
  execute_process(COMMAND msgfmt --check-format --no-hash --endianness=little --output-file=lang/${code}.mo
                          ${catalogue} COMMAND_ERROR_IS_FATAL ANY)

  execute_process(COMMAND msggrep --force-po --no-wrap --msgid --regexp=^$ ${catalogue} OUTPUT_VARIABLE header)
  if(NOT header MATCHES "X-Language-Name: ([^\\]+)")
    message(FATAL_ERROR "The header of ${catalogue} needs a line such as \"X-Language-Name: Svenska\\n\".")
  endif()
  set(name "${CMAKE_MATCH_1}")
  if(NOT header MATCHES "plural=([-n0-9 ()!=<>&|?:%+*]+);")
    message(FATAL_ERROR "The header of ${catalogue} needs its Plural-Forms.")
  endif()
  set(formula "${CMAKE_MATCH_1}")

  file(READ lang/${code}.mo hex HEX)
  file(SIZE lang/${code}.mo size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND functions "static unsigned long ${function}(unsigned long n) { (void)n; return ${formula}; }\n")
  string(APPEND table "    {\"${code}\", \"${name}\", \"${bytes}\", ${size}, ${function}},\n")
  string(APPEND members "  \"${code}\": { name: \"${name}\", pluralForm: (n) => ${formula} },\n")
endforeach()
file(WRITE lang/list.js "export const languages = {\n${members}};\n")
file(WRITE "${OUTPUT}" "#pragma GCC diagnostic ignored \"-Wparentheses\"\n#include \"server/base/language.h\"\n\n"
     "${functions}\nconst struct language languages[] = {\n${table}    {0},\n};\n")
