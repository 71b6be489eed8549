set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${MUSTER_WARNINGS_AS_ERRORS})

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual)
endif()

add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Qt 6.4's moc cannot parse GCC's <concepts> when that is the first header it meets.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_program(CCACHE ccache)
if(CCACHE)
    # With these settings ccache can keep precompiled headers and share work between checkouts.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold MUSTER_HAS_MOLD)
if(MUSTER_HAS_MOLD AND NOT MSVC)
    add_link_options(-fuse-ld=mold)
endif()

# A library that includes headers by their path from the project's root.
function(muster_add_layer target)
    add_library(${target} STATIC ${ARGN})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

# Files compiled into every program that links the model. The arguments are qt_add_resources'.
function(muster_add_resources target)
    add_library(${target} OBJECT)
    target_link_libraries(${target} PRIVATE Qt6::Core)
    qt_add_resources(${target} ${target} ${ARGN})
    target_link_libraries(muster-model INTERFACE $<TARGET_OBJECTS:${target}>)
endfunction()

# For a library with no CMake package, whose header has its name. Only Linux keeps both where the
# compiler looks by itself.
function(muster_find_c_library variable name)
    find_library(${variable} ${name} REQUIRED)
    find_path(${variable}_HEADERS ${name}.h REQUIRED)
    include_directories(SYSTEM ${${variable}_HEADERS})
endfunction()
