# Writes the C table of server/base/assets.h.
#   cmake -DROOT=folder -DFILES="a;b" -DOUTPUT=assets.c -P embed.cmake
set(table "")
foreach(name IN LISTS FILES)
  file(READ "${ROOT}/${name}" hex HEX)
  file(SIZE "${ROOT}/${name}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND table "    {\"${name}\", \"${bytes}\", ${size}},\n")
endforeach()
file(WRITE "${OUTPUT}"
     "#include \"server/base/assets.h\"\n\nconst struct asset assets[] = {\n${table}    {0},\n};\n")
