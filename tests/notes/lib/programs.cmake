# Running the chapters' programs, and quoting their traces.
#
#   BUILD      the build folder, whose bin/ holds the programs
#   EMULATOR   what starts a Windows program; by default Wine, or nothing on Windows
#   MAKE       build each program before its first run
if(NOT EMULATOR AND NOT CMAKE_HOST_WIN32)
    set(EMULATOR sh "${ROOT}/common/cmake/wine.sh" --test)
endif()

# Sets `chapter` from `number`, and `replay` to the caller's option_replay, or else the chapter's.
macro(choose_replay)
    file(GLOB chapter RELATIVE "${ROOT}/chapters" "${ROOT_GLOB}/chapters/${number}_*")
    set(replay "chapters/${chapter}/demo.replay")
    if(option_replay)
        set(replay "tests/notes/replays/${option_replay}.replay")
    endif()
endmacro()

# Plays that replay. Sets `played`.
function(play number)
    set(played FALSE PARENT_SCOPE)
    choose_replay()
    if(NOT chapter)
        complain("there is no chapter ${number}")
        return()
    endif()

    get_property(built GLOBAL PROPERTY BUILT_${chapter})
    if(MAKE AND NOT built)
        execute_process(COMMAND "${CMAKE_COMMAND}" --build "${BUILD}" --target ${chapter}
            RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
        if(failed)
            message(FATAL_ERROR "${chapter} did not build:\n${log}")
        endif()
        set_property(GLOBAL PROPERTY BUILT_${chapter} TRUE)
    endif()

    # The output goes to a file: Wine's server would hold a pipe open long after the program.
    file(MAKE_DIRECTORY "${BUILD}/notes")
    set(log "${BUILD}/notes/${chapter}.log")
    execute_process(
        COMMAND ${EMULATOR} "${BUILD}/bin/${chapter}.exe" --replay "${ROOT}/${replay}" ${ARGN}
        RESULT_VARIABLE failed OUTPUT_FILE "${log}" ERROR_FILE "${log}" TIMEOUT 300)
    if(failed)
        read_text(said "${log}")
        complain("${chapter} failed on ${replay} (${failed}): ${said}")
    else()
        set(played TRUE PARENT_SCOPE)
    endif()
endfunction()

# Sets `first` and `last` from N or A-B.
function(parse_range range)
    if(NOT range MATCHES "^([0-9]+)(-([0-9]+))?$")
        complain("\"${range}\" is neither a frame nor a range of frames, such as 41-43")
    endif()
    set(first "${CMAKE_MATCH_1}" PARENT_SCOPE)
    string(REGEX MATCH "[0-9]*$" last "${range}")
    set(last "${last}" PARENT_SCOPE)
endfunction()

# Sets `out` to a hash of all that a trace depends on: the program, its art and the replay.
function(hash_inputs out number)
    choose_replay()
    string(REGEX REPLACE "([[*?])" "[\\1]" literal_build "${BUILD}")
    file(GLOB files RELATIVE "${BUILD}"
        "${literal_build}/bin/${chapter}.exe" "${literal_build}/bin/art/*.*")
    set(all "")
    if(EXISTS "${ROOT}/${replay}")
        file(SHA1 "${ROOT}/${replay}" all)
    endif()
    foreach(name IN LISTS files)
        file(SHA1 "${BUILD}/${name}" hash)
        string(SHA1 all "${all}${name}${hash}")
    endforeach()
    set(${out} "${all}" PARENT_SCOPE)
endfunction()

function(make_trace out number)
    set(option_frames 0-999999999)
    parse_options("frames|match|skip|replay" ${ARGN})
    parse_range("${option_frames}")

    # However many excerpts quote a replay, it is played once; and not again until its trace could
    # differ.
    set(file "${BUILD}/notes/${number}_${option_replay}.trace")
    get_property(played GLOBAL PROPERTY "PLAYED_${file}")
    hash_inputs(inputs ${number})
    set(recorded "")
    if(NOT MAKE AND EXISTS "${file}" AND EXISTS "${file}.inputs")
        file(READ "${file}.inputs" recorded)
    endif()
    if(NOT played AND NOT recorded STREQUAL inputs)
        file(REMOVE "${file}.inputs")
        play(${number} --trace "${file}")
        if(NOT played)
            return()
        endif()
        hash_inputs(inputs ${number}) # play() may have built the program anew
        file(WRITE "${file}.inputs" ${inputs})
        set_property(GLOBAL PROPERTY "PLAYED_${file}" TRUE)
    endif()

    if(DEFINED option_match)
        file(STRINGS "${file}" lines REGEX "${option_match}")
    else()
        file(STRINGS "${file}" lines)
    endif()
    if(DEFINED option_skip)
        list(FILTER lines EXCLUDE REGEX "${option_skip}")
    endif()
    set(text "")
    foreach(line IN LISTS lines)
        string(REGEX MATCH "^[0-9]+" frame "${line}")
        if(frame GREATER last)
            break()
        elseif(frame GREATER_EQUAL first)
            string(APPEND text "${line}\n")
        endif()
    endforeach()
    if(text STREQUAL "")
        complain("no line of the trace fits this excerpt")
    else()
        set(${out} "```text\n${text}```\n" PARENT_SCOPE)
    endif()
endfunction()
