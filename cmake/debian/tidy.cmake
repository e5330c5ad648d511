# Brings the staged files into line with Debian's policy, whatever the builder's umask.
set(documents usr/share/doc/tachiai)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC) # which heeds SOURCE_DATE_EPOCH
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${CPACK_TEMPORARY_DIRECTORY}/${documents}/changelog @ONLY)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${CPACK_TEMPORARY_DIRECTORY}/${documents})

execute_process(COMMAND gzip -9n usr/share/man/man1/tachiai.1 ${documents}/changelog
                WORKING_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX .
                WORKING_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
