if(WORKBOOK_TESTS STREQUAL "bench")
    add_subdirectory(bench)
    return()
endif()

include(../common/cmake/cmocka.cmake)
include(../common/cmake/tests.cmake)

add_subdirectory(support)
if(WIN32)
    add_subdirectory(../common/examiner examiner_program)
endif()
workbook_add_numbered_folders(tests)

if(WORKBOOK_TESTS STREQUAL "suite")
    file(GLOB lists RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
        "${WORKBOOK_ROOT_GLOB}/tests/[a-z]*/CMakeLists.txt")
    list(FILTER lists EXCLUDE REGEX "^(bench|support)/")
    foreach(list IN LISTS lists)
        get_filename_component(folder "${list}" DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endif()

# The tests that play thousands of frames are several times quicker with a little optimisation.
# The answers, right and wrong, go without it, as a student's do.
if(WORKBOOK_TESTS STREQUAL "suite" AND WORKBOOK_SANITIZE)
    set(optimised test_broad_phase_model test_crowd_stage test_property test_survivor)
    get_property(layers GLOBAL PROPERTY WORKBOOK_LAYERS)
    foreach(layer IN LISTS layers)
        get_property(parts GLOBAL PROPERTY WORKBOOK_PARTS_${layer})
        list(APPEND optimised ${parts})
    endforeach()
    foreach(target IN LISTS optimised)
        target_compile_options(${target} PRIVATE -O1)
    endforeach()
endif()
