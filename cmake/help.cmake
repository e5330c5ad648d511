# For page.cmake: writes each page of the manual in DOCS as HTML, into the folder help/ of OUTPUT.
file(COPY ${DOCS}/pictures DESTINATION ${OUTPUT}/help)

# Headings get the anchors that GitHub gives them, so that one link works in both places.
function(add_anchors variable)
  set(markup "${${variable}}")
  while(markup MATCHES "<(h[1-6])>([^\n]*)</h")
    set(tag ${CMAKE_MATCH_1})
    set(words "${CMAKE_MATCH_2}")
    string(TOLOWER "${words}" anchor)
    string(REGEX REPLACE "<[^>]*>|&[a-z]+;|[^a-z0-9 _-]" "" anchor "${anchor}")
    string(REPLACE " " "-" anchor "${anchor}")
    string(REPLACE "<${tag}>${words}</h" "<${tag} id=\"${anchor}\">${words}</h" markup "${markup}")
  endwhile()
  set(${variable} "${markup}" PARENT_SCOPE)
endfunction()

file(GLOB sources ${DOCS}/*.md)
foreach(source IN LISTS sources)
  execute_process(COMMAND cmark-gfm --extension table ${source} OUTPUT_VARIABLE body COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "<h1>([^\n]*)</h1>" title "${body}")
  set(title "${CMAKE_MATCH_1}")
  add_anchors(body)
  # The source's other files are not served, so a link to one keeps only its words.
  string(REGEX REPLACE "<a href=\"[^\":]*/[^\"]*\">(([^<]|</?code>)*)</a>" "\\1" body "${body}")
  string(REGEX REPLACE "(<a href=\"[a-z-]+)\\.md" "\\1.html" body "${body}")
  string(REGEX REPLACE "<(table|pre)>" "<\\1 tabindex=\"0\">" body "${body}") # so that the keyboard can scroll them
  get_filename_component(name ${source} NAME_WE)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/help.html.in ${OUTPUT}/help/${name}.html @ONLY)
endforeach()
