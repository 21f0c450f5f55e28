#!/bin/sh
# A student's day, from a ZIP download, in a path with spaces, brackets and Hangul, and not as root.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

if [ $# = 0 ]; then
    home=$(mktemp -d)
    trap 'chmod -R u+w "$home"; rm -rf "$home"' EXIT
    sh "$here/copy_workbook.sh" "$home/내 문서/[2] work book"
    cd "$home/내 문서/[2] work book"
    set -- env -u CMAKE_C_COMPILER_LAUNCHER -u XDG_CACHE_HOME -u NO_COLOR -u DISPLAY \
        HOME="$home" LC_ALL=C TERM=xterm sh tests/runner/student.sh "$home"
    if [ "$(id -u)" = 0 ]; then
        chown -R 65534:65534 "$home"
        set -- setpriv --reuid=65534 --regid=65534 --clear-groups "$@"
    fi
    "$@"
    exit
fi

home=$1
said=$home/said
# shellcheck source=tests/runner/common.sh
. "$here/common.sh"
rect=$(mine rect)

workbook() {
    sh workbook "$@"
}

checks_are_running() {
    grep -aqs "^$home/.*/build/exercises/bin/check_rec[t]" /proc/[0-9]*/cmdline
}

not() {
    ! "$@"
}

echo "A folder that cannot be written to says so"
chmod u-w .
expect 1 workbook list
says "cannot write to"
chmod u+w .

echo "A first run is not a wall of red, and builds no exercise"
expect 0 workbook
says Welcome "Next is rect" "sh workbook watch"
expect 0 workbook list
says "rect  *not started" "gdi_select_win32  *not started" "\] 0/[0-9]* done"
never_says "$(printf '\033')"
expect 1 workbook check
says "rect: not started" "notes/01_window.md#rect"
[ ! -e build/exercises ] || fail "list built something"
[ ! -e "$home/.cache" ] || fail "list set up Wine"

echo "Mistyped commands get a suggestion"
expect 2 workbook chek
says "Did you mean check?"
expect 2 workbook check abab
says "Did you mean aabb?"
expect 2 workbook run 99
says 'no chapter or exercise "99"'
expect 2 workbook run 9 --min
says "Did you mean --mine?"
expect 2 workbook run 9 --frames 3
says "write -- and then the options"
expect 2 workbook hint 6
says "is a chapter" aabb
expect 2 workbook hint aabb --lang
expect 0 workbook --help
says "compare CHAPTER"
expect 1 workbook run 9
says "no display"

echo "A new chapter needs no edit in the runner"
mkdir -p chapters/99_new/exercises common/99_new tests/99_new/novel
echo "workbook_layer(EXERCISES novel)" >common/99_new/CMakeLists.txt
echo "int novel;" | tee tests/99_new/novel/starter.c >chapters/99_new/exercises/novel.c
expect 1 workbook check new
says "novel  *not started"
rm -r chapters/99_new common/99_new tests/99_new

echo "Hints come one at a time, and in Korean by --lang or by the locale"
mkdir -p notes/ko
touch notes/ko/01_window.md
expect 0 workbook hint rect
says "hint 1/3" "notes/01_window.md#rect"
expect 0 workbook hint rect --lang ko
says "힌트 2/3" "notes/ko/01_window.md#rect"
expect 0 env -u LC_ALL -u LC_MESSAGES LANG=ko_KR.UTF-8 sh workbook hint
says "힌트 3/3"
expect 0 env LC_ALL=ko_KR.UTF-8 sh workbook hint rect --lang en
says "hint 1/3" "hint 3/3"

# From here on, stray copies of a chapter lie about.
for top in chapters common tests; do
    cp -r $top/05_colliders "$top/05_colliders - Copy"
done
cp -r common/07_contacts common/07_old

echo "An interrupted first build recovers, even with two runners at once"
solve rect
sh workbook check rect >"$said" 2>&1 &
eventually test -e build/exercises/CMakeFiles
kill $!
wait $! || true
sh workbook check rect >"$home/other" 2>&1 &
expect 0 workbook check rect
wait $! || fail "the other runner failed: $(cat "$home/other")"

echo "An answer may include a header of the student's own"
echo "#define NOTHING 0" >"${rect%/*}/mine.h"
{ echo '#include "mine.h"' && cat "$(reference rect)"; } >"$rect"
expect 0 workbook check rect

echo "Each kind of failure is reported as what it is"
solve rect 'printf("my own line"); size.width = 3;'
expect 1 workbook check rect
says "rect: wrong" expected "my own line" "notes/01_window.md#rect"
expect 1 workbook check rect --lang ko
says "rect: 오답" "검사 항목: 사각형은" "정사각형: left 80.*이어야 하는데" "workbook --lang ko hint rect"
never_says expected
solve rect 'oops'
expect 1 workbook check rect
says "rect: does not compile" "^  $rect:[0-9]*:[0-9]*: error"
[ "$(wc -l <"$said")" -lt 20 ] || fail "too much build log"
solve rect 'rect_is_empty(&size);'
expect 1 workbook check rect
says "another type" "note: expected .*Rect"
solve rect 'size.width = (int)sqrtf(4);'
expect 1 workbook check rect
says "called before it is declared" "note: include .*math.h"
solve rect '#include <windows.h>'
expect 1 workbook check rect
says "Only main.c and"
solve rect 'memory_alloc(1);'
expect 1 workbook check rect
says "#include <workbook/memory.h>"
solve viewport 'static int calls; if (!calls++) for (int i = 0; i < 100; i++) printf("%60000d", i);
    printf("\\nwidth %d", window.width);'
expect 0 workbook check viewport
says "viewport: done" "Your code printed" "^  width [0-9]*$" "workbook solution viewport"
sed 's/rect_is_empty/rect_is_emty/' "$(reference rect)" >"$rect"
expect 1 workbook check rect
says "does not compile" "nothing defines rect_is_empty"
solve rect 'exit(0);'
expect 1 workbook check rect
says "rect: crashed" "exit()"
solve rect 'int *p = malloc(4); free(p); size.width = *p;'
expect 1 workbook check rect
says "rect: crashed" "after it had been freed" "At $rect:" "size.width = \*p"
never_says 0x
solve rect 'Size **list = malloc(2 * sizeof *list); list[0] = &size; size = *list[1];'
expect 1 workbook check rect
says "rect: crashed" "past the end"
never_says misaligned
solve rect 'for (;;) printf("%60000s", "again");'
expect 1 env WORKBOOK_TIME_LIMIT=0.5 sh workbook check rect
says "rect: timed out" "kept printing" "Checking: a rectangle"
solve rect 'for (;;) {}'
expect 1 env WORKBOOK_TIME_LIMIT=0.5 sh workbook check rect
says "rect: timed out" "never ends"
not checks_are_running || fail "the endless loop was left running"

echo "Our answer is shown beside a finished one, and else only after asking"
expect 0 workbook solution viewport --lang ko
says "^내 답  *| 참조 구현" "printf.* | " "| Rect viewport_fit" "엇갈려 곱해서"
expect 1 workbook solution aabb
says "not finished"
never_says aabb_overlap
echo y | workbook solution aabb >"$said"
says "| bool aabb_overlap" "Two ranges overlap"

echo "A runner that is killed takes the student's loop with it"
WORKBOOK_TIME_LIMIT=100 sh workbook check rect >"$said" 2>&1 &
eventually checks_are_running
kill -KILL $!
eventually not checks_are_running

echo "An old file moved into place is graded, and not the stale program"
solve rect
touch -d 2001-01-01 "$rect"
expect 0 workbook list
says "rect  *done" "\] 2/"

echo "Nor is the stale program graded in a build folder that cannot be written to"
solve rect 'oops'
touch -d 2001-01-01 "$rect"
chmod -R u-w build/exercises
expect 1 workbook check rect
says "rect: could not start" "cannot write to build/exercises"
chmod -R u+w build/exercises

echo "CRLF, a BOM and code page 949 change no verdict"
as_visual_studio_saves() {
    printf '\357\273\277// \303\346\265\271\r\n' >"$rect"
    sed 's/$/\r/' "$1" >>"$rect"
}
as_visual_studio_saves tests/01_window/rect/starter.c
expect 1 workbook check rect
says "rect: not started"
as_visual_studio_saves "$(reference rect)"
chmod u-w "$rect"
expect 0 workbook check rect

echo "Reset asks, respects a read-only file, and never overwrites a backup"
expect 1 workbook reset rect --yes
says read-only
chmod u+w "$rect"
cp "$rect" "$home/first"
expect 1 workbook reset rect
cmp "$rect" "$home/first"
echo y | workbook reset rect >"$said"
says "backups/rect.1.c"
echo "second" >"$rect"
expect 0 workbook reset rect --yes
cmp "$home/first" "${rect%/*}/backups/rect.1.c"
grep -q second "${rect%/*}/backups/rect.2.c"
rm "$rect"
expect 1 workbook check rect
says missing
expect 0 workbook reset rect
cmp "$rect" tests/01_window/rect/starter.c

echo "Watch follows a save by renaming, obeys its keys, and moves on"
mkfifo "$home/keys"
sh workbook watch rect >"$said" 2>&1 <"$home/keys" &
exec 3>"$home/keys"
eventually grep -q "Save to check" "$said"
printf ㅗ >&3 # the H key, in Hangul input mode
eventually grep -q "hint 1/3" "$said"
cp "$(reference rect)" "$rect.swap"
mv "$rect" "$rect~"
mv "$rect.swap" "$rect"
eventually grep -q "gdi_select_win32: not started" "$said"
says "rect: done"
printf lq >&3
wait $!
says "viewport  *done"

echo "A build that another chapter's file has broken names that file"
echo "oops(" >>tests/07_contacts/CMakeLists.txt
expect 1 workbook check rect
says "could not start" "^    tests/07_contacts/CMakeLists.txt" "workbook restore"

echo "An edit that breaks the runner itself can still be undone"
echo "#error oops" >common/01_window/src/file.c
mkdir "$home/tools"
ln -s /bin/false "$home/tools/cc" # it fails as the compiler would, only sooner
expect 1 env PATH="$home/tools:$PATH" sh workbook list
says "could not be built" "workbook restore"
expect 0 workbook restore --yes
says "file.c is the original again"

echo "Colour is for terminals, unless NO_COLOR is set"
expect 0 script -qec "sh workbook list" /dev/null
says "$(printf '\033')\[32mdone"
expect 0 env NO_COLOR=1 script -qec "sh workbook list" /dev/null
never_says "$(printf '\033')\[[0-9;]*m"

echo "Progress moves with the folder, and the runner works from any other"
cd "$home"
mv "내 문서/[2] work book" "moved & (renamed)"
expect 0 sh "moved & (renamed)/workbook" check rect
cd "moved & (renamed)"

echo "A wrong clock or a broken toolchain is not the student's fault, and is not remembered"
rm -r build/exercises build/progress
touch -d tomorrow CMakeLists.txt
expect 1 workbook check rect
says "rect: could not start" "in the future"
touch CMakeLists.txt
expect 1 env CC=/bin/false sh workbook check rect
says "rect: could not start"
expect 0 workbook list
says "rect  *done" "viewport  *done"
