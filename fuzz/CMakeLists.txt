# The tests link the parsers too, to run again every input that has found a fault.
muster_add_layer(muster-fuzz-parsers Parsers.cpp)
target_link_libraries(muster-fuzz-parsers PUBLIC muster-model)

option(MUSTER_FUZZ "Build muster-fuzz, which needs Clang's libFuzzer" OFF)
if(MUSTER_FUZZ)
    add_executable(muster-fuzz Main.cpp Mutator.cpp)
    target_link_libraries(muster-fuzz PRIVATE muster-fuzz-parsers muster-model)
    target_link_options(muster-fuzz PRIVATE -fsanitize=fuzzer)
    # The fuzzer is steered by the code that reads files, not by the luck of a battle.
    target_compile_options(muster-model PRIVATE -fsanitize=fuzzer-no-link)
endif()
