# Tests of the chapters' programs, and of the demo game and the inspector that they share.

# workbook_test(), labelled with the chapter whose layers it uses.
function(program_test name number)
    set(layer ${number})
    if(layer LESS 5)
        set(layer 05) # which the demo game needs
    endif()
    workbook_test(${name} LAYER ${layer} ${ARGN})
    file(GLOB chapter RELATIVE "${WORKBOOK_ROOT}/chapters"
        "${WORKBOOK_ROOT_GLOB}/chapters/${number}_*")
    set_tests_properties(${name} PROPERTIES LABELS "${chapter};programs")
endfunction()

program_test(options 01 SOURCES options.c USES inspector)
program_test(replay 01 SOURCES replay.c USES inspector)
program_test(game_clock 01 SOURCES game_clock.c USES inspector)
program_test(demo_game 09 SOURCES demo_game.c ../../chapters/09_dead_state/objects.c USES game)
target_include_directories(test_demo_game PRIVATE ../../chapters/09_dead_state)

# Each chapter's own frame function, with no window, so that the sanitizers can watch it.
file(GLOB chapters RELATIVE "${WORKBOOK_ROOT}/chapters" "${WORKBOOK_ROOT_GLOB}/chapters/*")
list(FILTER chapters INCLUDE REGEX "^(0[3-9]|1[01])_")
foreach(chapter IN LISTS chapters)
    string(SUBSTRING ${chapter} 0 2 number)
    file(GLOB sources "${WORKBOOK_ROOT_GLOB}/chapters/${chapter}/*.c")
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    math(EXPR plain "${number}")
    program_test(frame_${number} ${number} SOURCES frame.c ${sources} USES game)
    target_include_directories(test_frame_${number} PRIVATE "${WORKBOOK_ROOT}/chapters/${chapter}")
    target_compile_definitions(test_frame_${number} PRIVATE CHAPTER=${plain})
endforeach()

if(NOT WIN32)
    return()
endif()

add_library(program_support STATIC bmp.c program_win32.c)
target_link_libraries(program_support PUBLIC test_support layer_04)
target_compile_definitions(program_support PRIVATE "SOURCE_FOLDER=\"${WORKBOOK_ROOT}\"")

# A test that starts the real programs, of the chapters that follow.
function(end_to_end name number)
    program_test(${name} 04 WIN32 SOURCES ${name}_win32.c USES program_support)
    file(GLOB label RELATIVE "${WORKBOOK_ROOT}/chapters"
        "${WORKBOOK_ROOT_GLOB}/chapters/${number}_*")
    set_tests_properties(${name} PROPERTIES LABELS "${label};programs")
    add_dependencies(test_${name} ${label} ${ARGN})
endfunction()

file(GLOB tests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
    "${WORKBOOK_ROOT_GLOB}/tests/programs/chapter_*_win32.c")
foreach(test IN LISTS tests)
    string(SUBSTRING ${test} 8 2 number)
    end_to_end(chapter_${number} ${number})
endforeach()
workbook_level_folder(chapter_18_win32.c)
end_to_end(pictures 04)
end_to_end(bad_input 09 01_window)
end_to_end(real_window 09)

# Each trap stops where it says that it does. A 32-bit program has no pointer to cut.
file(GLOB chapters RELATIVE "${WORKBOOK_ROOT}/chapters" "${WORKBOOK_ROOT_GLOB}/chapters/[0-9]*")
foreach(chapter IN LISTS chapters)
    get_property(traps GLOBAL PROPERTY TRAPS_OF_${chapter})
    if(CMAKE_SIZEOF_VOID_P EQUAL 4)
        list(REMOVE_ITEM traps cut_pointer)
    endif()
    foreach(trap IN LISTS traps)
        get_property(pattern GLOBAL PROPERTY TRAP_PATTERN_${trap})
        set_target_properties(trap_${trap} PROPERTIES EXCLUDE_FROM_ALL FALSE)
        add_test(NAME trap.${trap} COMMAND trap_${trap} --frames 600)
        set_tests_properties(trap.${trap} PROPERTIES LABELS "${chapter};programs" TIMEOUT 120
            PASS_REGULAR_EXPRESSION "Stopped in [^\n]*${pattern}")
    endforeach()
endforeach()

# Any other window that opened meanwhile would take the keyboard.
set_tests_properties(real_window PROPERTIES RUN_SERIAL TRUE)

# A chapter is a CMake project by itself too.
set(toolchain "")
if(CMAKE_TOOLCHAIN_FILE)
    set(toolchain "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}"
                  "-DWORKBOOK_MINGW_ARCH=${WORKBOOK_MINGW_ARCH}")
endif()
add_test(NAME chapter_alone COMMAND "${CMAKE_CTEST_COMMAND}"
    --build-and-test "${WORKBOOK_ROOT}/chapters/05_colliders" "${CMAKE_BINARY_DIR}/alone"
    --build-generator "${CMAKE_GENERATOR}" --build-noclean --build-options ${toolchain}
    --test-command ${CMAKE_CROSSCOMPILING_EMULATOR} "${CMAKE_BINARY_DIR}/alone/bin/05_colliders.exe"
                   --frames 2)
set_tests_properties(chapter_alone PROPERTIES LABELS "05_colliders;programs" TIMEOUT 600)
