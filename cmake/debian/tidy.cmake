# Brings the staged files into line with Debian's policy, whatever the builder's umask.
execute_process(COMMAND gzip -9n usr/share/man/man1/tachiai.1
                WORKING_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX .
                WORKING_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
