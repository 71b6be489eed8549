include(GNUInstallDirs)
# The default follows the project's name, which has a capital.
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/muster)

# The rules, scenarios, icons and translations are all inside the program.
install(TARGETS muster)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC PATTERN CMakeLists.txt EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

if(NOT UNIX)
    return()
endif()

# The program writes its own manual page, from the same words as --help.
if(NOT CMAKE_CROSSCOMPILING)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/muster.1)
    install(CODE "
        execute_process(
            COMMAND \"${CMAKE_COMMAND}\" -E env LC_ALL=C.UTF-8 LANGUAGE=en \"$<TARGET_FILE:muster>\" --man-page
            OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
        file(REMOVE \"${page}\")
        file(WRITE \"${page}\" \"\${text}\")")
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(APPLE)
    return()
endif()

# Debian asks that symbols be bound at the start, so that their table can be made read-only.
target_link_options(muster PRIVATE LINKER:-z,relro,-z,now)

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES muster.desktop DESTINATION ${data}/applications)
install(FILES muster-mime.xml DESTINATION ${data}/mime/packages RENAME muster.xml)
install(FILES local.muster.Muster.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/muster.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps)

include(Debian.cmake)
