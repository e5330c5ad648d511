# The .deb, which `cpack` makes from what cmake/install.cmake installs.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/maintainer.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/tidy.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Tachiai project" CACHE STRING "The .deb's maintainer, in place of DEBEMAIL")
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee for online Go")
set(CPACK_PACKAGE_DESCRIPTION "\
Tachiai keeps the clocks of games of Go, stops them when a line drops, and
stores every move before anybody sees it. People play from a browser, from
IGS clients or in telnet.

This package has the server, its systemd service, and the C library
libtachiai with its headers.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# libwebsockets loads its libuv plugin at run time, where dpkg-shlibdeps cannot see it. The plugin wants the
# library of its own revision, and earlier ones have holes that a stranger can reach.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, libwebsockets-evlib-uv (>= 4.1.6-3+deb12u1)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS gnugo)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS sqlite3)

set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles triggers postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
