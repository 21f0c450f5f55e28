# workbook_chapter(SOURCES file... [ART file...])
#
# Makes a chapter's programs, in bin/ under the build folder. For 09_dead_state they are:
#
#   09_dead_state   the reference, which is the only one in the default build
#   09_mine         with the student's files of this chapter
#   09_all_mine     with the student's files of this and every earlier chapter
#   play_X          with the student's file of exercise X alone
#   trap_T          with the mistake of trap T
#
# ART files are copied to art/ beside them.
function(workbook_chapter)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SOURCES;ART")
    workbook_name_this_chapter()
    if(NOT WIN32)
        message(FATAL_ERROR "${chapter} is a Windows program. On Linux, use ./workbook run, or add "
                            "-DCMAKE_TOOLCHAIN_FILE=${WORKBOOK_ROOT}/common/cmake/mingw.cmake")
    endif()

    add_library(stage_${number} OBJECT ${arg_SOURCES})
    target_link_libraries(stage_${number} PUBLIC layer_${number} inspector)
    workbook_strict(stage_${number})
    set_target_properties(stage_${number} PROPERTIES FOLDER library)

    workbook_level_folder(tool.c)

    workbook_program(${chapter} ${number})
    set_target_properties(${chapter} PROPERTIES EXCLUDE_FROM_ALL FALSE FOLDER chapters)

    get_property(exercises GLOBAL PROPERTY WORKBOOK_EXERCISES_${number})
    workbook_program(${number}_mine ${number} ${exercises})
    foreach(exercise IN LISTS exercises)
        workbook_program(play_${exercise} ${number} ${exercise})
    endforeach()

    get_property(layers GLOBAL PROPERTY WORKBOOK_LAYERS)
    set(all_exercises "")
    foreach(layer IN LISTS layers)
        get_property(exercises GLOBAL PROPERTY WORKBOOK_EXERCISES_${layer})
        list(APPEND all_exercises ${exercises})
    endforeach()
    workbook_program(${number}_all_mine ${number} ${all_exercises})

    workbook_traps()

    foreach(file IN LISTS arg_ART)
        get_filename_component(name "${file}" NAME)
        configure_file("${file}" "${CMAKE_BINARY_DIR}/bin/art/${name}" COPYONLY)
    endforeach()
endfunction()

# Gives `source` the header level_folder.h, with the Windows path of the folder where the editor
# saves. On the compiler's command line, the build tools would change some characters of a path.
function(workbook_level_folder source)
    set(path "${WORKBOOK_ROOT}/")
    if(NOT CMAKE_HOST_WIN32)
        string(PREPEND path "Z:") # as Wine names it
    endif()
    string(REPLACE "/" "\\\\" path "${path}")
    set(folder "${CMAKE_BINARY_DIR}/generated")
    file(CONFIGURE OUTPUT "${folder}/level_folder.h"
        CONTENT "#define LEVEL_FOLDER \"@path@\"\n" @ONLY ESCAPE_QUOTES)
    set_source_files_properties(${source} PROPERTIES
        COMPILE_DEFINITIONS HAS_LEVEL_FOLDER INCLUDE_DIRECTORIES "${folder}")
endfunction()

# One program of chapter `number`, with the student's files of the exercises that follow.
function(workbook_program name number)
    add_executable(${name} WIN32 EXCLUDE_FROM_ALL "${WORKBOOK_UTF8_MANIFEST}")
    target_link_libraries(${name} PRIVATE stage_${number})
    if(number LESS 5)
        set(number 05) # for the inspector: the chapter itself cannot include the later headers
    endif()
    workbook_link_layers(${name} ${number} MINE ${ARGN})
    if(MINGW)
        target_link_options(${name} PRIVATE -municode -static)
    endif()
    # A generator expression stops Visual Studio from adding Debug/ or Release/ to the folder.
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/bin>" FOLDER mine)
endfunction()
