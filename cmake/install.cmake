# What `cmake --install` installs. Its --prefix may differ from the one that was configured.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# ---- The library ----

set_target_properties(core_shared PROPERTIES EXPORT_NAME tachiai)
set_target_properties(core PROPERTIES EXPORT_NAME static)
install(TARGETS core core_shared EXPORT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/tachiai TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tachiai)
install(EXPORT library NAMESPACE tachiai:: FILE tachiai-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(tachiai-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/tachiai-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/tachiai.pc.in tachiai.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tachiai.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# ---- The server ----

install(TARGETS tachiai)
set(lua_folder ${CMAKE_INSTALL_DATADIR}/tachiai/lua)
install(DIRECTORY lua/ DESTINATION ${lua_folder})
set(shell_scripts plugin/cli/shells/tachiai)
install(FILES ${shell_scripts}.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME tachiai)
install(FILES ${shell_scripts}.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _tachiai)
install(FILES ${shell_scripts}.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
configure_file(cmake/install-service.cmake.in install-service.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/install-service.cmake)

# ---- The manual ----

install(FILES README.md TYPE DOC)
install(DIRECTORY docs proto TYPE DOC)

# Its pages refer to these as they lie in the source.
function(install_link_in_manual name target)
  cmake_path(ABSOLUTE_PATH target BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  get_filename_component(folder ${CMAKE_INSTALL_FULL_DOCDIR}/${name} DIRECTORY)
  file(RELATIVE_PATH way ${folder} ${target})
  get_filename_component(folder ${PROJECT_BINARY_DIR}/links/${name} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${way} ${PROJECT_BINARY_DIR}/links/${name} SYMBOLIC)
endfunction()
install_link_in_manual(lua ${lua_folder})
install_link_in_manual(include/tachiai ${CMAKE_INSTALL_INCLUDEDIR}/tachiai)
install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ TYPE DOC)
