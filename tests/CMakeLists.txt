# One program holds every test, because linking Qt programs is slow. ctest runs it once a class.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
find_package(rapidcheck REQUIRED)
add_executable(muster-tests ${sources})
# Without the dependency moc overlooks a file that the pattern has newly found.
set_target_properties(muster-tests PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
# Only one file knows where the checkout is, so that ccache can share the rest between checkouts.
set_source_files_properties(support/Test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(muster-tests PRIVATE muster-app muster-fuzz-parsers Qt6::Test rapidcheck ${ZIP_LIBRARY})
# Tests spend their time in the libraries, so optimising them would only slow the build.
target_compile_options(muster-tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_precompile_headers(muster-tests PRIVATE <QtTest> <QtWidgets>)
add_dependencies(muster-tests muster)

list(FILTER sources INCLUDE REGEX "[^/]Test\\.cpp$")
foreach(source IN LISTS sources)
    cmake_path(GET source STEM class)
    add_test(NAME ${class} COMMAND muster-tests ${class})
endforeach()

if(MUSTER_SANITIZERS MATCHES thread)
    # The program needs the wrappers too, since tests start it.
    add_library(muster-handovers OBJECT hardening/Handovers.cpp)
    target_compile_definitions(muster-handovers PRIVATE MUSTER_WATCH_THREADS)
    target_link_libraries(muster-handovers PRIVATE Qt6::Core TBB::tbb)
    file(STRINGS hardening/Handovers.cpp wrapped REGEX "^WRAP")
    list(TRANSFORM wrapped REPLACE "^WRAP\\(([A-Za-z0-9_]+),.*" "LINKER:--wrap=\\1")
    target_link_options(muster-handovers INTERFACE ${wrapped})
    target_link_libraries(muster PRIVATE muster-handovers)
    target_link_libraries(muster-tests PRIVATE muster-handovers)
    # There it is an empty file, and must not be taken into its folder's unit.
    set_source_files_properties(hardening/Handovers.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
