#!/bin/sh
# run, compare and the Win32 exercise, for real: with MinGW-w64 and Wine, and no display given.
# The copy of the workbook stays in the build folder, so that only the first run has much to build.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
said=$PWD/games.said
# shellcheck source=tests/runner/common.sh
. "$here/common.sh"
sh "$here/copy_workbook.sh" "내 게임"
cd "내 게임"

cp -r chapters/06_collision_matrix "chapters/06_collision_matrix - Copy"
cp -r chapters/06_collision_matrix chapters/06_old
cp -r common/07_contacts common/07_old
cp common/inspector/src/input.c "common/inspector/src/input - Copy.c"

echo "With no display, run supplies one; paths are relative to where the command was typed"
rm -rf ../typed
mkdir ../typed
cp chapters/07_contacts/demo.replay ../typed/short
(cd ../typed && expect 0 env -u DISPLAY sh "../내 게임/workbook" run 7 -- \
    --replay short --frames 60 --trace "한 줄.txt")
! grep -rqs "07_old/src\|input.*Copy" build/games/CMakeFiles/workbook_engine.dir build/games/build.ninja ||
    fail "a stray copy got into the engine"
first_enter=$(awk '$2 == "enter" { print $1; exit }' "../typed/한 줄.txt")
echo "$((${first_enter:?} + 2)) down escape" >>../typed/short
[ "$(echo build/games/bin/[0-9][0-9]_*.exe | tr ' ' '\n' | grep -vc /07_)" = 0 ] ||
    fail "it built another chapter"
[ ! -e build/games/cmocka-1.1.5 ] || fail "it wanted cmocka"

echo "run passes on the game's exit status, and says which files are not started"
solve pair_key
expect 1 sh workbook run contacts --mine -- --frames 1 --no-such-option
says "unknown option" "You have not started these.*: contact_diff contact_report"

echo "A file that does not compile is named, and stops no game that does not use it"
solve contact_diff oops
expect 1 sh workbook run 07 --mine -- --frames 1
says "your code does not compile" "exercises/contact_diff.c:"

echo "compare says when the games match"
expect 0 sh workbook compare pair_key ../typed/short
says "The games match"

echo "It does not say so of a reference that has been edited"
stage=chapters/07_contacts/stage.c
echo "typedef int Edited;" >>$stage
expect 1 sh workbook compare pair_key ../typed/short
says "^    $stage" "proves nothing"
never_says "The games match"
expect 0 sh workbook restore stage.c --yes

echo "compare finds the first frame that differs"
solve contact_diff 'return;'
expect 1 sh workbook compare contact_diff ../typed/short
says "first differ in frame $first_enter," "> $first_enter enter .*(nothing)"
[ "$(head -c 4 build/compare/07/difference.png | tail -c 3)" = PNG ] || fail "there is no picture"

echo "compare copes with a crash and with a hang"
solve pair_key '*(volatile int *)0 = 1;'
expect 1 sh workbook compare pair_key ../typed/short
says "Your game crashed after frame $((first_enter - 1))"
solve pair_key 'for (;;) {}'
expect 1 env WORKBOOK_TIME_LIMIT=0.5 sh workbook compare pair_key ../typed/short
says "Your game hung"

echo "The Win32 exercise is graded under Wine"
solve gdi_select_win32
expect 0 sh workbook check gdi_select_win32

echo "new refuses a folder that is not empty, in one line"
expect 1 sh workbook new ../typed
says "^workbook: cannot start a game in .*typed"
never_says "\.\./"
never_says "CMake Error"

echo "Nor can a path lead it there, or into a folder that is safe to delete"
expect 1 sh workbook new ../missing/../typed --lang ko
says "폴더가 비어 있지 않습니다"
ln -s "../내 게임/build" ../typed/link
for folder in build/x games/../build/x ../typed/link/x; do
    expect 1 sh workbook new $folder
    says "build folder may be deleted"
done
