# Makes the folder of files that the web port serves: those of the client, its modules joined, the catalogues
# and the manual.
#   cmake -DCLIENT=plugin/client -DDOCS=docs -DCATALOGUES=folder -DPO=plugin/po -DOUTPUT=page -P page.cmake
cmake_policy(SET CMP0057 NEW) # for IN_LIST
file(REMOVE_RECURSE ${OUTPUT})
file(COPY ${CLIENT}/ DESTINATION ${OUTPUT} PATTERN "*.d.ts" EXCLUDE)
file(COPY ${CATALOGUES}/ DESTINATION ${OUTPUT}/lang)

# Beside each whole catalogue goes one of only the sentences in the modules that main.js loads at once.
set(waiting ${CLIENT}/main.js)
while(waiting)
  list(POP_FRONT waiting module)
  if(EXISTS ${module} AND NOT module IN_LIST first_modules)
    list(APPEND first_modules ${module})
    get_filename_component(folder ${module} DIRECTORY)
    file(READ ${module} source)
    string(REGEX MATCHALL " from \"\\.[^\"]+" imports "${source}")
    foreach(import IN LISTS imports)
      string(REPLACE " from \"" "" import ${import})
      get_filename_component(import ${import} ABSOLUTE BASE_DIR ${folder})
      list(APPEND waiting ${import})
    endforeach()
  endif()
endwhile()
execute_process(COMMAND ${PO}/extract.sh ${first_modules} OUTPUT_FILE first.pot COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY ${OUTPUT}/lang/first)
file(GLOB catalogues ${PO}/*.po)
foreach(catalogue IN LISTS catalogues)
  get_filename_component(code ${catalogue} NAME_WE)
  execute_process(COMMAND msgmerge --quiet --no-fuzzy-matching ${catalogue} first.pot
                  COMMAND msgfmt --no-hash --endianness=little --output-file=${OUTPUT}/lang/first/${code}.mo -
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# A module takes its own place, joined with all that it imports. Names are kept, so that a stack trace can be read.
function(join module)
  execute_process(COMMAND esbuild ${module} --bundle --format=esm --minify-whitespace --minify-syntax --charset=utf8
                          --outbase=. --outdir=. --allow-overwrite --log-level=warning ${ARGN}
                  WORKING_DIRECTORY ${OUTPUT} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

join(site/embed.js) # first, while every module is as it was written

# What import() loads stays apart. esbuild makes a file for each set of modules that the same screens need, so all
# screens are said to need main.js, and whatever loads at once is then one file.
join(main.js --splitting --inject:main.js "--chunk-names=joined/[name]-[hash]")

# One file takes the place of all the stylesheets that a page links.
function(join_styles page)
  set(link "<link rel=\"stylesheet\" href=\"([^\"]+)\" />")
  file(READ ${OUTPUT}/${page}.html markup)
  string(REGEX MATCHALL "${link}" paths "${markup}")
  list(TRANSFORM paths REPLACE "${link}" "${CLIENT}/\\1")
  execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${paths}
                  COMMAND esbuild --loader=css --minify-whitespace --charset=utf8 --log-level=error
                  OUTPUT_VARIABLE styles COMMAND_ERROR_IS_FATAL ANY)
  string(SHA1 digest "${styles}")
  string(SUBSTRING ${digest} 0 8 digest)
  set(name joined/${page}-${digest}.css)
  file(WRITE ${OUTPUT}/${name} "${styles}")
  string(REGEX REPLACE "(${link}[ \n]*)+" "<link rel=\"stylesheet\" href=\"${name}\" />" markup "${markup}")
  file(WRITE ${OUTPUT}/${page}.html "${markup}")
endfunction()
join_styles(index)
join_styles(embed)

include(${CMAKE_CURRENT_LIST_DIR}/help.cmake)

execute_process(COMMAND gzip --best --no-name --keep --recursive ${OUTPUT} COMMAND_ERROR_IS_FATAL ANY)
