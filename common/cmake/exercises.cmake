# Exercise X of a chapter keeps its material in tests/NN_name/X/:
#
#   test.c        the checks
#   starter.c     the student's file as it was handed out
#   hints.md      three hints
#   wrong.cmake   mistakes that the checks must catch, as calls of wrong_answer()

set(WORKBOOK_RELEASE d9bc452)
option(WORKBOOK_ALL_MISTAKES "Try every starter and mistake as a Windows program too" OFF)

# Sets up every exercise of this chapter.
function(workbook_exercises)
    workbook_name_this_chapter()
    get_property(exercises GLOBAL PROPERTY WORKBOOK_EXERCISES_${number})
    foreach(exercise IN LISTS exercises)
        string(REGEX MATCH "_win32$" needs_win32 ${exercise})
        if(needs_win32 AND NOT WIN32)
            continue()
        endif()
        set(checks ${exercise}/test.c)
        set_source_files_properties(${checks} PROPERTIES COMPILE_DEFINITIONS
            "EXERCISE_NOTE=\"notes/${chapter}.md\";EXERCISE_NAME=\"${exercise}\"")
        file(STRINGS ${checks} count_steps REGEX "\"steps\\.h\"")
        string(COMPARE NOTEQUAL "${count_steps}" "" count_steps)
        if(WORKBOOK_TESTS STREQUAL "suite")
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${checks})
            workbook_check_the_checks()
        else()
            workbook_check_the_student()
        endif()
    endforeach()
endfunction()

# The current exercise's checks as a program, for the file `answer`, which is compiled with the
# options that follow. The runner deletes answers/NAME.c to have it made again.
function(workbook_checks_program name answer)
    set(script "${WORKBOOK_ROOT}/common/cmake/instrument.cmake")
    set(copy "${CMAKE_BINARY_DIR}/answers/${name}.c")
    add_custom_command(OUTPUT "${copy}" DEPENDS "${answer}" "${script}" VERBATIM
        COMMENT "Copying the answer for ${name}"
        COMMAND "${CMAKE_COMMAND}" "-DANSWER=${answer}" "-DCOPY=${copy}"
                -DCOUNT_STEPS=${count_steps} -DFOR_WINDOWS=$<BOOL:${WIN32}> -P "${script}")
    get_filename_component(folder "${answer}" DIRECTORY) # for a header of the student's own
    set_source_files_properties("${copy}" PROPERTIES
        COMPILE_OPTIONS "${ARGN}" INCLUDE_DIRECTORIES "${folder}")
    workbook_test_program(${name} ${checks} "${copy}")
    workbook_test_platform(${name} ${number} "${needs_win32}" WITHOUT ${exercise})
endfunction()

# check_X is outside the default build, so its test builds it first. A file that does not compile
# then fails one exercise and no other.
function(workbook_check_the_student)
    if(MSVC)
        # MSVC only warns of what GCC refuses: an undeclared function, too many arguments, a
        # parameter list that differs from the header's, and the wrong kind of pointer. Not C4028:
        # Visual Studio 2019 gives that for a parameter that is only made `const`, which is valid.
        set(errors /we4013 /we4020 /we4029 /we4047 /we4133)
    else()
        # These are not valid C. GCC refuses them from version 14, and only warns before that.
        set(errors -Werror=incompatible-pointer-types -Werror=int-conversion)
    endif()
    target_compile_options(mine_${exercise} PRIVATE ${errors})
    workbook_checks_program(check_${exercise}
        "${WORKBOOK_ROOT}/chapters/${chapter}/exercises/${exercise}.c" ${errors})
    set_target_properties(check_${exercise} PROPERTIES EXCLUDE_FROM_ALL TRUE FOLDER exercises)
    add_test(NAME ${exercise}.build COMMAND "${CMAKE_COMMAND}"
        --build "${CMAKE_BINARY_DIR}" --config $<CONFIG> --target check_${exercise})
    set_tests_properties(${exercise}.build PROPERTIES
        FIXTURES_SETUP ${exercise} RESOURCE_LOCK build)
    workbook_expect(${exercise} check_${exercise} "all [0-9]+ checks passed")
    set_tests_properties(${exercise} PROPERTIES FIXTURES_REQUIRED ${exercise} TIMEOUT 20)
endfunction()

function(workbook_check_the_checks)
    add_library(checks_${exercise} OBJECT EXCLUDE_FROM_ALL ${checks})
    target_link_libraries(checks_${exercise} PRIVATE test_support layer_${number})
    set_target_properties(checks_${exercise} PROPERTIES FOLDER library)
    set(checks $<TARGET_OBJECTS:checks_${exercise}>)

    set(reference "${WORKBOOK_ROOT}/common/${chapter}/src/${exercise}.c")
    workbook_checks_program(test_${exercise} "${reference}")
    workbook_expect(${exercise}.reference test_${exercise} "all [0-9]+ checks passed")

    # Hundreds of programs take Wine too long for every run of the suite.
    if(WIN32 AND NOT needs_win32 AND NOT WORKBOOK_ALL_MISTAKES)
        return()
    endif()
    workbook_expect_failure(starter "${CMAKE_CURRENT_SOURCE_DIR}/${exercise}/starter.c" "wrong: "
        $<$<BOOL:${WORKBOOK_WERROR}>:-Werror>)

    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${reference}")
    file(READ "${reference}" reference_text)
    string(REPLACE "\r\n" "\n" reference_text "${reference_text}")
    include(${exercise}/wrong.cmake)
    workbook_released_answer()
    workbook_narrowed_variables("float" int "wrong: |runtime error: ")
    workbook_narrowed_variables("Nanoseconds|u?int64_t" long "only 32 bits on Windows")
endfunction()

# The release's reference stands for the answers that students have stored. Where it differs from
# today's, it must still pass. A download has no history, and goes without this test.
function(workbook_released_answer)
    execute_process(COMMAND git show "${WORKBOOK_RELEASE}:common/${chapter}/src/${exercise}.c"
        WORKING_DIRECTORY "${WORKBOOK_ROOT}" OUTPUT_VARIABLE text ERROR_QUIET)
    if(NOT text STREQUAL "" AND NOT text STREQUAL reference_text)
        set(reference_text "${text}")
        right_answer(released "#include" "#include")
    endif()
endfunction()

# A wrong answer for each variable of the reference whose type is `wide`, with `narrow` instead.
function(workbook_narrowed_variables wide narrow pattern)
    string(REGEX MATCHALL " (${wide}) [a-z_0-9]+ =" declarations "${reference_text}")
    list(REMOVE_DUPLICATES declarations)
    foreach(declaration IN LISTS declarations)
        string(REGEX MATCH "([a-z_0-9]+) =" variable "${declaration}")
        wrong_answer(${narrow}_${CMAKE_MATCH_1} "${pattern}" "${declaration}" " ${narrow} ${variable}")
    endforeach()
endfunction()

function(workbook_expect_failure name source pattern)
    workbook_checks_program(${exercise}_${name} "${source}" ${ARGN})
    workbook_expect(${exercise}.${name} ${exercise}_${name} "${pattern}")
    set_tests_properties(${exercise}.${name} PROPERTIES FAIL_REGULAR_EXPRESSION "checks passed")
endfunction()

# wrong_answer(name pattern old new [old new]...)
#
# The reference with each `old` text replaced by `new` must fail, and print a match for `pattern`.
# The edited file is left in the build folder, as wrong/X.name.c.
function(wrong_answer name pattern)
    workbook_edit_reference()
    workbook_expect_failure(${name} "${edited}" "${pattern}" -w)
endfunction()

# right_answer(name old new [old new]...)
#
# The same for an answer that is unusual but correct, and so must pass.
function(right_answer name)
    workbook_edit_reference()
    workbook_checks_program(${exercise}_${name} "${edited}" -w)
    workbook_expect(${exercise}.${name} ${exercise}_${name} "all [0-9]+ checks passed")
endfunction()

# Sets `edited` to the file. A macro, so that it reads its caller's arguments: passing them on
# would split them at their semicolons.
macro(workbook_edit_reference)
    set(text "${reference_text}")
    set(count ARGC)
    math(EXPR first "2 - ${${count}} % 2")
    math(EXPR last "${${count}} - 2")
    foreach(old RANGE ${first} ${last} 2)
        math(EXPR new "${old} + 1")
        string(FIND "${text}" "${ARGV${old}}" position)
        if(position EQUAL -1)
            message(SEND_ERROR "${exercise}.${name}: ${reference} has no \"${ARGV${old}}\"")
        endif()
        string(REPLACE "${ARGV${old}}" "${ARGV${new}}" text "${text}")
    endforeach()

    set(edited "${CMAKE_BINARY_DIR}/wrong/${exercise}.${name}.c")
    file(WRITE "${edited}.new" "${text}")
    configure_file("${edited}.new" "${edited}" COPYONLY) # keeps the old file's time if it is the same
endmacro()
