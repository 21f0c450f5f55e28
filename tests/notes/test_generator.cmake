# cmake -DSCRATCH=FOLDER -P tests/notes/test_generator.cmake
#
# The checks are checked: a tiny project is spoilt in one way after another, and each must be seen.
cmake_minimum_required(VERSION 3.20)
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(root "${SCRATCH}/a [작은] project")
set(program build/bin/01_a.exe) # really a CMake script

# Runs one of the scripts on the tiny project. It must pass if `complaint` is "", and otherwise
# fail and print a match for it.
function(expect complaint script)
    execute_process(
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DBUILD=${root}/build"
                "-DEMULATOR=${CMAKE_COMMAND};-P;${root}/${program};--"
                -P "${here}/${script}.cmake" ${ARGN}
        WORKING_DIRECTORY "${root}" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE said)
    if(complaint STREQUAL "" AND failed)
        message(FATAL_ERROR "${script} should pass, but said:\n${said}")
    elseif(NOT complaint STREQUAL "" AND NOT (failed AND said MATCHES "${complaint}"))
        message(FATAL_ERROR "${script} should fail with \"${complaint}\", but said:\n${said}")
    endif()
endfunction()

function(expect_text file wanted)
    file(READ "${root}/${file}" text)
    string(FIND "${text}" "${wanted}" position)
    if(position EQUAL -1)
        message(FATAL_ERROR "${file} should hold:\n${wanted}\nbut is:\n${text}")
    endif()
endfunction()

# The same as expect(), while `file` has `new` in place of `old`.
function(expect_after_edit complaint script file old new)
    expect_text("${file}" "${old}")
    file(READ "${root}/${file}" text)
    string(REPLACE "${old}" "${new}" edited "${text}")
    file(WRITE "${root}/${file}" "${edited}")
    expect("${complaint}" ${script})
    file(WRITE "${root}/${file}" "${text}")
endfunction()

set(type [[
/* A row of {two}. */
typedef struct Row {
    int items[2];

    char end; /* '\n' */
} Row;
]])
set(function [[
/* The first. */
int row_first(Row row)
{
    return row.items[0];
}
]])
set(note notes/01_a.md)
set(source chapters/01_a/row.c)

file(REMOVE_RECURSE "${root}")
file(WRITE "${root}/tests/01_a/sum/starter.c" "")
file(WRITE "${root}/common/01_a/src/sum.c" "int sum;\n")
file(WRITE "${root}/${source}" "/* Rows. */\n\n#include <x.h>\n\n${type}\n${function}")
file(WRITE "${root}/chapters/01_a/new.c"
    "/* The first. */\nint row_first(Row row)\n{\n    return 1;\n}\n")
file(WRITE "${root}/notes/images/a.svg" "")
file(WRITE "${root}/README.md" "[A note](notes/01_a.md#rows-and-so-on)\n")
file(WRITE "${root}/${program}" [[
math(EXPR last "${CMAKE_ARGC} - 1")
file(WRITE "${CMAKE_ARGV${last}}" "1 create a#1\n2 stay a#1\n2 stay b#2\n2 exit a#1\n10 free a#1\n")
]])
set(page [[
<a id="sum"></a>
## Rows, and so on

Some prose; see ![a row](images/a.svg), and `items[0](x)`.

<!-- listing chapters/01_a/row.c row_first Row -->
<!-- end -->
<!-- diff chapters/01_a/row.c chapters/01_a/new.c row_first -->
<!-- end -->
]])
file(WRITE "${root}/${note}" "${page}")

expect("01_a.md:6: this listing is stale" check)
expect("" regenerate)
expect_text(${note} "Some prose; see ![a row]")
expect_text(${note} "```c\n${function}\n${type}```\n<!-- end -->")
expect_text(${note} " {\n-    return row.items[0];\n+    return 1;\n }\n")
expect("" check)

expect_after_edit("listing is stale" check ${source} "items[2]" "items[3]")
expect_after_edit("diff is stale" check chapters/01_a/new.c "return 1" "return 2")
expect_after_edit("nothing called Row" check ${source} "Row" "Line")
expect_after_edit("answer to an exercise" check ${note}
    "${source} row_first Row" common/01_a/src/sum.c)
expect_after_edit("has no <!-- end -->" regenerate ${note} "<!-- end -->\n" "")
expect_after_edit("only the generated block" regenerate ${note} "<!-- end" "Prose.\n<!-- end")
expect_after_edit("begins no directive" check ${note} "<!-- diff" "<!-- dif")
expect_after_edit("b.svg leads to no file" check ${note} a.svg b.svg)
expect_after_edit("no page shows" check ${note} "![a row](images/a.svg)" "")
expect_after_edit("no heading or anchor" check ${note} "and so on" "again")
expect_after_edit("exercise sum has no" check ${note} "id=\"sum\"" "id=\"total\"")
expect_after_edit("" check ${note} "\n" "\r\n")
expect_after_edit("" check ${source} "\n" "\r\n")

file(RENAME "${root}/${note}" "${root}/notes/other.md")
expect("this chapter has no note" check)
file(RENAME "${root}/notes/other.md" "${root}/${note}")

set(korean notes/ko/01_a.md)
file(WRITE "${root}/${korean}"
    "<a id=\"sum\"></a>\n## 줄, 그리고 칸\n[위로](#줄-그리고-칸) ![줄](../images/a.ko.svg)\n")
file(WRITE "${root}/notes/images/a.ko.svg" "")
expect("original has changed" check)
expect("" stamp ${korean})
expect("" check)
expect_after_edit("between two tildes" check ${korean} "[위로]" "1~3화와\n5~7화 [위로]")
expect_after_edit("" check ${korean} "[위로]" "| 1~3화 | 5~7화 |\n\n8~9화 [위로]")
expect_after_edit("has English labels" check ${korean} a.ko.svg a.svg)
expect_after_edit("original has changed" check ${note} "Some prose" "Other prose")
expect_after_edit("" check ${note} "Some prose" "Some\r\nprose")
file(WRITE "${root}/chapters/01_a/new.c" "int row_first(void);\n")
expect("" regenerate)
expect("" check)

file(APPEND "${root}/README.md" "<!-- trace 01 frames=2-9 match=a#[0-9] skip=exit -->\n"
                                "```text\n2 stay a#1\n```\n<!-- end -->\n")
expect("" check_traces)
expect_after_edit("trace is stale" check_traces ${program} "2 stay a" "3 stay a")
expect_after_edit("no line of the trace" check_traces README.md "frames=2-9" "frames=5")
expect_after_edit("failed on" check_traces ${program} "math(" "oops(")
