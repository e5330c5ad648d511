# Writes the C table of server/base/assets.h: some files under ROOT, and all of the folder that page.cmake has made.
#   cmake -DROOT=folder -DFILES="a;b" -DPAGE=folder -DOUTPUT=assets.c -P embed.cmake
set(data "")
set(table "")

# Gives the C for the address and the length of a file's bytes, which a NUL follows.
macro(include_bytes path variable)
  file(MD5 "${path}" content) # so that the C differs whenever the file does
  string(MD5 symbol "${path}${content}")
  file(SIZE "${path}" size)
  string(APPEND data "extern const char bytes_${symbol}[];\n"
         "__asm__(\".pushsection .rodata; bytes_${symbol}: .incbin \\\"${path}\\\"; .byte 0; .popsection\");\n")
  set(${variable} "bytes_${symbol}, ${size}")
endmacro()

foreach(name IN LISTS FILES)
  include_bytes("${ROOT}/${name}" plain)
  string(APPEND table "    {\"${name}\", ${plain}},\n")
endforeach()

file(GLOB_RECURSE page_files RELATIVE ${PAGE} ${PAGE}/*)
list(FILTER page_files EXCLUDE REGEX "\\.gz$")
foreach(name IN LISTS page_files)
  include_bytes("${PAGE}/${name}" plain)
  include_bytes("${PAGE}/${name}.gz" gzipped)
  file(SHA256 "${PAGE}/${name}" digest)
  string(APPEND table "    {\"/${name}\", ${plain}, ${gzipped}, \"${digest}\"},\n")
endforeach()

file(WRITE "${OUTPUT}"
     "#include \"server/base/assets.h\"\n\n${data}\nconst struct asset assets[] = {\n${table}    {0},\n};\n")
