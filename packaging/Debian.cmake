set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME muster)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Debian requires a maintainer. Whoever publishes a package should name himself.
set(CPACK_PACKAGE_CONTACT "Muster <muster@example.org>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "rule books, armies and battles for historical wargamers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Muster keeps your rule books, figures and basing, builds armies and tells you
whether you own them. It fights battles under six rule sets, against you or by
itself. It playtests and balances a scenario, prints all that a convention game
needs, and scores the result.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so escapes dpkg-shlibdeps: a font to print with, the platform
# plugins, and the translations of Qt's own dialogs. The SVG icon plugin comes with libqt6svg6.
# Nor can it see that the archive's SQL needs a later SQLite than its functions do.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, qt6-qpa-plugins, qt6-translations-l10n, libsqlite3-0 (>= 3.38)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
include(CPack)
