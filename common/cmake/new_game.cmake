# Starts a game of one's own from common/template, or with -DSCRATCH=ON from common/examiner/scratch:
#
#     cmake -DFOLDER=/absolute/path [-DRESERVED=build;out] -P common/cmake/new_game.cmake
#
# RESERVED lists the workbook's folders that must not hold a game. The runner translates what is
# printed, line by line; translations.sh finds the lines in refuse(), set(text) and the last block.
cmake_minimum_required(VERSION 3.20)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

# The leading space stops CMake from wrapping the line, and with it the folder's name.
function(refuse cause)
    set(text "cannot start a game in ${FOLDER}: ${cause}")
    message(FATAL_ERROR " ${text}")
endfunction()

# Sets `out` to where an absolute path really leads, through links and "..", even if part of it
# does not exist yet. Otherwise missing/../mine would look like an empty folder.
function(resolve out path)
    string(REGEX MATCH "^([A-Za-z]:|//[^/]+/[^/]+)?(.*)$" whole "${path}")
    set(resolved "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
    if(NOT CMAKE_HOST_WIN32)
        set(resolved "")
        set(rest "${path}")
    endif()
    while(rest MATCHES "^/+([^/]+)(.*)$")
        set(name "${CMAKE_MATCH_1}")
        set(rest "${CMAKE_MATCH_2}")
        if(name STREQUAL "..")
            string(REGEX REPLACE "/[^/]*$" "" resolved "${resolved}")
        elseif(IS_SYMLINK "${resolved}/${name}" AND EXISTS "${resolved}/${name}")
            get_filename_component(resolved "${resolved}/${name}" REALPATH)
        elseif(NOT name STREQUAL ".")
            string(APPEND resolved "/${name}")
        endif()
    endwhile()
    if(NOT resolved MATCHES "/")
        string(APPEND resolved "/")
    endif()
    set(${out} "${resolved}" PARENT_SCOPE)
endfunction()

# -D drops spaces from the end of a value, so the name is read from the command line itself.
foreach(i RANGE ${CMAKE_ARGC})
    if("${CMAKE_ARGV${i}}" MATCHES "^-DFOLDER=(.*)$")
        set(FOLDER "${CMAKE_MATCH_1}")
    endif()
endforeach()
if(CMAKE_HOST_WIN32)
    string(REPLACE "\\" "/" FOLDER "${FOLDER}")
endif()

if(NOT IS_ABSOLUTE "${FOLDER}")
    refuse("give the folder's absolute path, as -DFOLDER=PATH")
endif()
resolve(FOLDER "${FOLDER}")
if("${FOLDER}" MATCHES "[;\\\\\"|<>\n\r\t]|\\$[{(]")
    refuse("CMake cannot build in a folder with \"${CMAKE_MATCH_0}\" in its path")
endif()
string(REGEX REPLACE "\\[[^][]*\\]" "" unpaired "${FOLDER}")
if("${unpaired}" MATCHES "[][]")
    refuse("CMake cannot build in a folder with an unpaired square bracket in its path")
endif()

foreach(name IN LISTS RESERVED)
    resolve(reserved "${root}/${name}")
    string(TOLOWER "${reserved}/" reserved)
    string(TOLOWER "${FOLDER}/" folder)
    string(FIND "${folder}" "${reserved}" position)
    if(position EQUAL 0)
        refuse("the workbook's ${name} folder may be deleted or replaced at any time")
    endif()
endforeach()

# In a pattern, these three characters would match other folders' names and not this one's.
string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${FOLDER}")
file(GLOB contents "${pattern}/*")
if(NOT "${contents}" STREQUAL "")
    refuse("the folder is not empty")
endif()
if((EXISTS "${FOLDER}" OR IS_SYMLINK "${FOLDER}") AND NOT IS_DIRECTORY "${FOLDER}")
    refuse("that is a file, not a folder")
endif()

if(SCRATCH)
    set(sources examiner/scratch/CMakeLists.txt examiner/scratch/main.c examiner/scratch/adapter.h
        examiner/adapter/examine_win32.h template/CMakePresets.json template/.editorconfig
        template/.gitignore)
    set(scripts mingw.cmake wine.sh)
else()
    string(REGEX REPLACE "([[*?])" "[\\1]" template "${root}/common/template")
    file(GLOB sources RELATIVE "${root}/common" "${template}/*")
    set(scripts cmocka.cmake mingw.cmake wine.sh)
endif()

# A failed copy ends a script, so it runs in a second one, and this one can clean up after it.
if(COPY_NOW)
    foreach(source IN LISTS sources)
        file(COPY "${root}/common/${source}" DESTINATION "${FOLDER}" NO_SOURCE_PERMISSIONS)
    endforeach()
    foreach(file IN LISTS scripts)
        file(COPY "${root}/common/cmake/${file}" DESTINATION "${FOLDER}/cmake")
    endforeach()
    file(WRITE "${FOLDER}/cmake/workbook_folder.txt" "${root}\n")
    file(SIZE "${FOLDER}/cmake/workbook_folder.txt" size)
    if(size EQUAL 0) # file(WRITE) does not report it
        message(FATAL_ERROR "No space left on device")
    endif()
    return()
endif()

execute_process(COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${FOLDER}" -DCOPY_NOW=ON "-DSCRATCH=${SCRATCH}"
    -P "${CMAKE_CURRENT_LIST_FILE}" RESULT_VARIABLE failed ERROR_VARIABLE errors)
if(errors MATCHES "the folder is not empty")
    refuse("the folder is not empty")
elseif(failed)
    # Only what the copy may have made: the template's own names, in a folder that was empty.
    foreach(source IN LISTS sources ITEMS cmake)
        get_filename_component(name "${source}" NAME)
        file(REMOVE_RECURSE "${FOLDER}/${name}")
    endforeach()
    if(errors MATCHES "No[ \n]+space|enough[ \n]+space|quota")
        refuse("the disk is full. Free some space, and try again")
    endif()
    refuse("it cannot be created or written to")
endif()

set(text "To build it and play:")
if(CMAKE_HOST_WIN32)
    # workbook.cmd says which compiler it found. pushd, unlike cd, also changes the drive.
    set(preset vs2022)
    if("$ENV{WORKBOOK_PRESET}" MATCHES "^(vs2019|vs2026|mingw)$")
        set(preset "$ENV{WORKBOOK_PRESET}")
    endif()
    string(REPLACE "/" "\\" native "${FOLDER}")
    set(enter "pushd \"${native}\"")
    string(REPLACE "/" "\\" launcher "${root}/workbook")
    set(examine "\"${launcher}\" examine build\\${preset}\\bin\\game.exe")
    set(run ".\\build\\${preset}\\bin\\game.exe")
    if(NOT preset STREQUAL "mingw")
        set(text "To build it and play, in Visual Studio's Developer Command Prompt:")
    endif()
else()
    set(preset cross)
    string(REPLACE "'" "'\\''" quoted "${FOLDER}")
    set(enter "cd '${quoted}'")
    string(REPLACE "'" "'\\''" quoted "${root}/workbook")
    set(examine "sh '${quoted}' examine build/cross/bin/game.exe")
    set(run "sh cmake/wine.sh build/cross/bin/game.exe")
endif()

execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "\
Your game is in ${FOLDER}

${text}

    ${enter}
    cmake --preset ${preset}
    cmake --build --preset ${preset}
    ${run}
")

if(SCRATCH)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "\
To examine it, from step 5 on:

    ${examine}

Begin with main.c. The steps are in ${root}/notes/from_scratch.md")
    return()
endif()

execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "\
To run its test:

    cmake --preset ${preset} -DGAME_TESTS=ON
    cmake --build --preset ${preset}
    ctest --preset ${preset}

Begin with src/game.c. The library is described in ${root}/notes/api.md")
