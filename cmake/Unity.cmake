# Compiles each folder of a target as one unit, which is some three times faster: most of the time
# for a file goes on Qt's headers. CMake's own UNITY_BUILD names files by absolute path, which
# would keep ccache from sharing work between checkouts. An argument after the target is a pattern
# that narrows its sources.
function(muster_compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    get_target_property(base ${target} SOURCE_DIR)
    list(FILTER sources INCLUDE REGEX "${ARGN}.*\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base})
        get_source_file_property(apart ${source} TARGET_DIRECTORY ${target} SKIP_PRECOMPILE_HEADERS)
        if(apart)
            continue()
        endif()
        set_source_files_properties(${source} TARGET_DIRECTORY ${target}
            PROPERTIES HEADER_FILE_ONLY ON)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER ${folder} unit)
        list(APPEND units ${unit})
        list(APPEND includes_${unit} "#include \"${source}\"\n")
    endforeach()

    list(REMOVE_DUPLICATES units)
    foreach(unit IN LISTS units)
        list(SORT includes_${unit})
        list(REMOVE_DUPLICATES includes_${unit})
        string(JOIN "" content ${includes_${unit}})
        set(file ${PROJECT_BINARY_DIR}/units/${unit}.cpp)
        file(CONFIGURE OUTPUT ${file} CONTENT "${content}" @ONLY)
        set_source_files_properties(${file} TARGET_DIRECTORY ${target} PROPERTIES SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE ${file})
    endforeach()
endfunction()
