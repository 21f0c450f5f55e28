#!/bin/sh
# commands.sh EXAMINER ENGINE
#
# adapter, examine and new --scratch, as a student uses them. The copy of the workbook, and what
# takes long to compile, stay in the build folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
said=$PWD/commands.said
# shellcheck source=tests/runner/common.sh
. "$here/../runner/common.sh"
engine=$2
sh "$here/../runner/copy_workbook.sh" workbook
rm -rf "내 엔진" several scratch
root=$PWD/workbook

workbook() {
    sh "$root/workbook" "$@"
}

echo "For the lecture's names the adapter is unchanged, and goes beside pch.h"
mkdir "내 엔진"
cp -R "$here/lecture" "내 엔진/Client"
expect 0 workbook adapter "내 엔진"
says "void RunExaminer(); RunExaminer();"
for file in examine_adapter.cpp examine_win32.h; do
    cmp "내 엔진/Client/$file" "$root/common/examiner/adapter/$file" || fail "$file differs"
    ! LC_ALL=C grep -q '[^ -~]' "내 엔진/Client/$file" || fail "$file is not ASCII"
done

echo "adapter overwrites nothing, and refuses what is no one project"
echo mine >"내 엔진/Client/examine_adapter.cpp"
expect 1 workbook adapter "내 엔진/Client"
[ "$(cat "내 엔진/Client/examine_adapter.cpp")" = mine ] || fail "it overwrote the adapter"
expect 1 workbook adapter nowhere
says "not a folder"
mkdir several
cp -R "$here/lecture" several/one
cp -R "$here/lecture" several/two
expect 1 workbook adapter several
says "several engines" several/one several/two

echo "A parameter or a macro is not taken for a name of the engine's"
cd several/two
mv CObject.h GameObject.h
sed -i 's/CObject/GameObject/g; s/Vec2/Vector2/g; s/GROUP_TYPE/OBJECT_TYPE/g' ./*.h
sed -i 's/.*Clone().*/CLONE(GameObject) void Follow(GameObject *obj, Vector2 vec2, int groupType);/' GameObject.h
expect 0 workbook adapter .
says "CObject -> GameObject" "Vec2 -> Vector2" "GROUP_TYPE -> OBJECT_TYPE"
never_says "CLONE\|Not in your"
cd ../..

echo "An engine at episode 30, with names of its own, is graded on what it has"
cd several/one
mv CCollider.h Collider.h
sed -i 's/CCollider/Collider/g; s/GetInst/GetInstance/; s/\bupdate\b/Update/; s/GetCollider/getCollider/g
    s/Clone() = 0;/Clone() { return nullptr; }/; s/^class CActor.*/&\n{\n void start(int) override {}/' ./*
sed -i '/void start(int)/{n;d}' objects.cpp
sed -i 's/^ *virtual void Update.*/&\n    virtual void start(int stage) = 0;/' CObject.h
# What the engine will gain later is hidden from the adapter, behind a comment in code page 949.
mkdir ../early
for header in ./*.h; do
    LC_ALL=C sed -E 's/^.*(OnCollision|Clone|IsDead|GetFinalPos|Object\(CObject \*object\)|ChangeScene|CreateObject).*/\/\/ \xC3\xE6\xB5\xB9 &/
        s/$/\r/' "$header" >"../early/$header"
done
{ printf '\377\376' && iconv -f ASCII -t UTF-16LE CCore.h; } >../early/CCore.h
expect 0 workbook adapter ../early
says "GetInst -> GetInstance" "CCollider -> Collider" "update -> Update" "Not in your.*OnCollisionEnter"
never_says "do not have these"
cp ../early/examine_* .
program=../../early-$(cat ./* | cksum | cut -d' ' -f1).exe
if [ ! -e "$program" ]; then
    rm -f ../../early-*.exe
    printf '#include "%s"\n' ./*.cpp >unity.cc
    expect 0 x86_64-w64-mingw32-g++ -std=c++20 -static unity.cc -lgdi32 -o "$program"
fi
expect 0 workbook examine "$program"
says "Passed: 15. Mistakes: 0" "From chapter 07 on, nothing was examined"
expect 1 env MISTAKE=not_swapped sh "$root/workbook" examine "$program" 6 --lang ko
says "더 작은 그룹" "06_collision_matrix.md#matrix_bits"
cd ../..

echo "The lecture's engine has twelve traps and no mistake"
expect 1 env MISTAKE=traps sh "$root/workbook" examine "$engine"
says "Passed: 36. Mistakes: 0. Traps: 12" "The lecture's traps" "The fix: "
never_says "Mistakes in this engine"

echo "A dialog, a hang and a missing line are stopped and explained"
expect 1 env MISTAKE=dialog sh "$root/workbook" examine "$engine"
says "opened a dialog" "Cannot find player.bmp"
expect 1 env MISTAKE=endless_loop WORKBOOK_TIME_LIMIT=2 sh "$root/workbook" examine "$engine"
says "Frame 1 never ended" "The later scenarios (47) are skipped"
expect 1 env MISTAKE=line_not_added WORKBOOK_TIME_LIMIT=0.2 sh "$root/workbook" examine "$engine"
says "never called the examiner"

echo "What is no such program is refused, and never started"
expect 1 workbook examine nowhere.exe
says "no such file"
expect 1 workbook examine several
says "it is a folder"
expect 1 workbook examine "$here/lecture/core.cpp"
says "not a Windows program"
printf MZ >several/plain.exe
expect 1 workbook examine several/plain.exe
says "the adapter is not in it"
expect 2 workbook examine "$engine" 3
says "chapters 5 to 11"

echo "A project from scratch builds as it is, and has nothing to examine yet"
expect 0 workbook new --scratch scratch
says "from_scratch.md" "examine"
cd scratch
expect 0 cmake --preset cross
expect 0 cmake --build --preset cross
never_says warning
expect 1 workbook examine build/cross/bin/game.exe
says "From chapter 05 on, nothing was examined"
