cmake_minimum_required(VERSION 3.25)
project(Muster VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Rule books, armies and battles for historical wargamers")

option(MUSTER_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
include(cmake/Compiler.cmake)
include(cmake/Sanitizers.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core LinguistTools PrintSupport Svg Test Widgets)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(QCustomPlotQt6 REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
muster_find_c_library(CSV_LIBRARY csv)
muster_find_c_library(XLSXWRITER_LIBRARY xlsxwriter)
# Not QuaZip: it exports an altered minizip under the same names, which crashes libxlsxwriter.
muster_find_c_library(ZIP_LIBRARY zip)

# Each layer links only the one below it.
add_subdirectory(resolver)
add_subdirectory(model)
add_subdirectory(forms)
add_subdirectory(app)

add_subdirectory(docs)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(benchmarks)
add_subdirectory(packaging)
add_subdirectory(fuzz)

enable_testing()
add_subdirectory(tests)

include(cmake/Unity.cmake)
# A rule set is always one unit, so that its rules inline across its files.
muster_compile_by_folder(muster-resolver rules/)
option(MUSTER_COMPILE_BY_FOLDER "Build faster, but list fewer files for clangd" ON)
if(MUSTER_COMPILE_BY_FOLDER)
    foreach(target IN ITEMS muster-model muster-forms muster-app muster-tests)
        muster_compile_by_folder(${target})
    endforeach()
endif()
