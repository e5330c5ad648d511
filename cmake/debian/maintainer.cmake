# Read each time that cpack runs, so that it follows the environment of that moment, as Debian's own tools do.
# DEBEMAIL is an address, or a name with an address in angle brackets.
if(CPACK_DEBIAN_PACKAGE_MAINTAINER MATCHES "<")
  return() # it was given to cmake
endif()

set(name "${CPACK_DEBIAN_PACKAGE_MAINTAINER}")
string(STRIP "$ENV{DEBEMAIL}" address)
if(address MATCHES "^([^<]*[^< ]) *<(.*)>$")
  set(name "${CMAKE_MATCH_1}")
  set(address "${CMAKE_MATCH_2}")
endif()
if(NOT "$ENV{DEBFULLNAME}" STREQUAL "")
  set(name "$ENV{DEBFULLNAME}")
endif()

if(address STREQUAL "")
  message(NOTICE "DEBEMAIL is not set, so the package has no maintainer's address, which Debian requires.")
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${name}")
elseif(address MATCHES "^[^ <>@,\n]+@[^ <>@,\n]+$" AND NOT name MATCHES "[<>\n]")
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${name} <${address}>")
else()
  message(FATAL_ERROR "DEBEMAIL must be one address, or Name <address>, and DEBFULLNAME only a name.")
endif()
