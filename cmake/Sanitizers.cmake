set(MUSTER_SANITIZERS "" CACHE STRING "Clang's sanitizers, such as address,undefined or thread")
if(MUSTER_SANITIZERS)
    add_compile_options(-fsanitize=${MUSTER_SANITIZERS} -fno-sanitize-recover=all -gline-tables-only)
    # QList compares two empty lists by a memcmp of null pointers.
    add_compile_options(-fno-sanitize=nonnull-attribute)
    add_link_options(-fsanitize=${MUSTER_SANITIZERS})
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    # Instrumented code is slow to optimise, and only the resolver repays it.
    add_compile_options($<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,muster-resolver>,-O1,-O0>)
endif()
