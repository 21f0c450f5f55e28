# A new game against a git URL. The repository is made here, from the files as they are now, so
# this works in a download that has no .git. It is a debug build, which compiles much sooner.
include("${CMAKE_CURRENT_LIST_DIR}/steps.cmake")

foreach(variable GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE)
    unset(ENV{${variable}})
endforeach()
set(ENV{GIT_CONFIG_GLOBAL} /dev/null)
set(repository "${WORK}/저장소 one.git")
set(git git "--git-dir=${repository}" "--work-tree=${ROOT}" -c user.name=test -c user.email=test)

run("${WORK}" git init --quiet --bare "${repository}")
run("${ROOT}" ${git} add CMakeLists.txt chapters common tests)
run("${ROOT}" ${git} commit --quiet --allow-empty --message "The files as they are now")
run("${ROOT}" ${git} rev-parse HEAD)
string(STRIP "${output}" commit)

new_game()
run("${game}" "${CMAKE_COMMAND}" --preset cross-debug
    "-DWORKBOOK_GIT=file://${repository}" -DWORKBOOK_GIT_TAG=${commit})
run("${game}" "${CMAKE_COMMAND}" --build --preset cross-debug)
run("${game}" sh cmake/wine.sh "${DRIVER}" build/cross-debug/bin/game.exe)
expect("${output}" "the game is playing")

# A chapter's game, copied in as its note says.
function(play_chapter chapter)
    file(REMOVE_RECURSE "${game}/src")
    file(COPY "${ROOT}/common/template/src/main.c" DESTINATION "${game}/src")
    string(REGEX REPLACE "([[*?])" "[\\1]" literal_root "${ROOT}")
    file(GLOB sources "${literal_root}/chapters/${chapter}/*.[ch]")
    list(FILTER sources EXCLUDE REGEX "/main[.]c$")
    file(COPY ${sources} DESTINATION "${game}/src")
    foreach(folder ${chapter} ${ARGN})
        file(COPY "${ROOT}/chapters/${folder}/art" DESTINATION "${game}")
    endforeach()
    file(TOUCH "${game}/src/game.h") # a copy keeps its old time
    run("${game}" "${CMAKE_COMMAND}" --build --preset cross-debug --target game)
    run("${game}" sh cmake/wine.sh --test build/cross-debug/bin/game.exe --frames 60
        --replay "${ROOT}/chapters/${chapter}/demo.replay" --trace trace.txt)
    file(READ "${game}/trace.txt" trace)
    expect("${trace}" "create hero")
endfunction()
play_chapter(14_your_game)
play_chapter(20_gravity 15_animation 16_camera 18_tile_map 19_state_machines)

run("${game}" find build/cross-debug -name "*.exe" -not -path "*/CMakeFiles/*" -not -name "game*")
expect("${output}" "^$")
