# cmake -DPRESET=name -P bootstrap.cmake
#
# For workbook.cmd: builds build/runner/runner.exe with the preset's generator, unless it was
# already built from these very sources.
cmake_minimum_required(VERSION 3.20)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
string(REGEX REPLACE "([[*?])" "[\\1]" literal_root "${root}") # for file(GLOB)
set(folder "${root}/build/runner")
set(program runner)
if(CMAKE_HOST_WIN32)
    set(program runner.exe)
endif()

file(GLOB_RECURSE sources "${literal_root}/common/runner/*.[ch]")
foreach(name file move_win32 text_win32)
    list(APPEND sources "${root}/common/01_window/src/${name}.c")
endforeach()
set(version "")
foreach(source IN LISTS sources)
    file(SHA1 "${source}" hash)
    string(SHA1 version "${version}${hash}")
endforeach()

file(LOCK "${folder}" DIRECTORY)
if(EXISTS "${folder}/${program}" AND EXISTS "${folder}/${version}.version")
    return()
endif()

file(READ "${root}/CMakePresets.json" presets)
string(JSON count LENGTH "${presets}" configurePresets)
foreach(number RANGE 1 ${count})
    math(EXPR index "${number} - 1")
    string(JSON name GET "${presets}" configurePresets ${index} name)
    if(name STREQUAL PRESET)
        string(JSON generator GET "${presets}" configurePresets ${index} generator)
    endif()
endforeach()
if(NOT generator)
    message(FATAL_ERROR "CMakePresets.json has no preset \"${PRESET}\"")
endif()

function(run_cmake)
    execute_process(COMMAND "${CMAKE_COMMAND}" ${ARGN} WORKING_DIRECTORY "${root}"
        RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(NOT status EQUAL 0)
        message("${log}")
        message(FATAL_ERROR "The runner could not be built. If you have edited the file named "
                            "above, type: .\\workbook restore\nOtherwise, see notes/setup.md.")
    endif()
endfunction()

message("Building the workbook's runner...")
file(GLOB leftovers "${literal_root}/build/runner/*.version" "${literal_root}/build/runner/*.old")
file(REMOVE_RECURSE "${folder}/tree" ${leftovers})
run_cmake(-S common/runner -B build/runner/tree -G "${generator}")
run_cmake(--build build/runner/tree --config Release --parallel 4)

# A program that is running cannot be replaced, but it can be renamed.
if(EXISTS "${folder}/${program}")
    string(RANDOM suffix)
    file(RENAME "${folder}/${program}" "${folder}/${suffix}.old")
endif()
file(RENAME "${folder}/tree/bin/${program}" "${folder}/${program}")
file(TOUCH "${folder}/${version}.version")
