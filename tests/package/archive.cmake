# The commands that `new` prints, typed into a shell, against the library from the CPack archive.
include("${CMAKE_CURRENT_LIST_DIR}/steps.cmake")

set(unpacked "${WORK}/받은 것")
file(REMOVE_RECURSE "${unpacked}" "${WORK}/packed")
get_filename_component(tools "${CMAKE_COMMAND}" DIRECTORY)
run("${BUILD}" "${tools}/cpack" -B "${WORK}/packed")
run("${WORK}/packed" sh -c "ls workbook-*-mingw64.zip")
string(REPLACE ".zip\n" "" name "${output}")
file(ARCHIVE_EXTRACT INPUT "${WORK}/packed/${name}.zip" DESTINATION "${unpacked}")

new_game()
set(ENV{CMAKE_PREFIX_PATH} "${unpacked}/${name}")
set(ENV{DRIVER} "${DRIVER}")
# Warnings in the library's headers are wanted below. Asking only then would compile it all twice.
run("${game}" "${CMAKE_COMMAND}" --preset cross -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON)
string(REPLACE "wine.sh " "wine.sh \"$DRIVER\" " commands "${commands}")
run("${WORK}" sh -e -c "${commands}")
expect("${output}" "the game is playing")
expect("${output}" "100% tests passed, 0 tests failed out of 1")

# The development build takes the options.
file(WRITE "${game}/keys.replay" "1 down right\n")
run("${game}" sh cmake/wine.sh --test build/cross/bin/game.exe --replay keys.replay --trace trace.txt)
file(READ "${game}/trace.txt" trace)
expect("${trace}" "0 create hero#1\n[0-9]+ create gem#2")

# A game in C++ with the headers as strict C++14, and a ZIP without the art that was deleted.
file(GLOB headers RELATIVE "${unpacked}/${name}/include" "${unpacked}/${name}/include/*/*.h")
list(FILTER headers EXCLUDE REGEX "guarded_heap")
list(TRANSFORM headers REPLACE "(.+)" "#include <\\1>\n")
list(JOIN headers "" headers)
file(WRITE "${game}/src/all_headers.cpp" "#include <workbook/workbook.h>\n${headers}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/game.cpp" DESTINATION "${game}/src")
file(REMOVE "${game}/src/game.c" "${game}/art/gem.wav")
run("${game}" "${CMAKE_COMMAND}" --preset cross -DGAME_TESTS=OFF
    "-DCMAKE_CXX_FLAGS=-std=c++14 -pedantic-errors")
run("${game}" "${CMAKE_COMMAND}" --build --preset cross --target package)
file(REMOVE_RECURSE "${WORK}/친구")
file(ARCHIVE_EXTRACT INPUT "${game}/build/cross/game.zip" DESTINATION "${WORK}/친구")
run("${WORK}/친구" sh -c "find . -type f | sort")
expect("${output}" "^./game/art/gem.png\n./game/art/hero.png\n./game/game.exe\n$")
run("${WORK}" sh "${game}/cmake/wine.sh" --test "친구/game/game.exe")
run("${game}" test ! -e build/cross/bin/art/gem.wav)

# A game that the release's `new` made. A download has no history, and goes without this.
execute_process(COMMAND git archive -o "${WORK}/release.tar" ${RELEASE} common/template common/cmake
    WORKING_DIRECTORY "${ROOT}" RESULT_VARIABLE no_history ERROR_QUIET)
if(NOT no_history)
    set(old "${WORK}/old-${RELEASE}")
    if(NOT EXISTS "${old}") # it never changes, so it is kept
        file(ARCHIVE_EXTRACT INPUT "${WORK}/release.tar" DESTINATION "${WORK}/release")
        run("${WORK}" "${CMAKE_COMMAND}" "-DFOLDER=${old}"
            -P release/common/cmake/new_game.cmake)
    endif()
    file(REMOVE "${old}/cmake/workbook_folder.txt")
    run("${old}" "${CMAKE_COMMAND}" --preset cross)
    run("${old}" "${CMAKE_COMMAND}" --build --preset cross)
    run("${old}" sh "${game}/cmake/wine.sh" "${DRIVER}" build/cross/bin/game.exe)
    expect("${output}" "the game is playing")
endif()
