workbook_exercises()

file(GLOB stage "${WORKBOOK_ROOT_GLOB}/chapters/12_broad_phase/*.c")
list(FILTER stage EXCLUDE REGEX "/main\\.c$")
workbook_test(crowd_stage SOURCES stage_test.c ${stage} USES game)
if(TARGET test_crowd_stage)
    target_include_directories(test_crowd_stage PRIVATE "${WORKBOOK_ROOT}/chapters/12_broad_phase")
endif()

workbook_test(sprite SOURCES sprite_test.c)
workbook_test(sprite_gdi SOURCES sprite_test.c WIN32)
workbook_test(transform SOURCES transform_test.c)
if(TARGET test_sprite_gdi)
    target_compile_definitions(test_sprite_gdi PRIVATE AGAINST_GDI)
endif()

workbook_test(box_index SOURCES box_index_test.c random_boxes.c)
workbook_test(broad_phase SOURCES broad_phase_test.c random_boxes.c)
workbook_test(broad_phase_model SOURCES model_test.c USES test_model)
workbook_test(pair_sort SOURCES pair_sort_test.c)
workbook_test(proxies SOURCES proxies_test.c)

# The index again, from its own sources, as a processor without SSE2 gets them.
set(index cell_range.c counting_sort.c grid.c tuned/box_index.c tuned/cell_size.c tuned/grid_path.c)
list(TRANSFORM index PREPEND "${WORKBOOK_ROOT}/common/12_broad_phase/src/")
workbook_test(box_index_plain SOURCES box_index_test.c random_boxes.c ${index} LAYER 03 USES layer_12)
if(TARGET test_box_index_plain)
    target_compile_definitions(test_box_index_plain PRIVATE WORKBOOK_PLAIN_C)
endif()

# The sprites again, as a processor without AVX2 gets them, and one without SSE2.
set(sprites pixel_runs.c sprite.c tuned/sprite_avx2.c tuned/sprite_draw.c tuned/sprite_transform.c)
list(TRANSFORM sprites PREPEND "${WORKBOOK_ROOT}/common/12_broad_phase/src/")
foreach(test sprite_no_avx2 sprite_plain_c transform_no_avx2 transform_plain_c)
    string(REGEX MATCH "^([a-z]+)_(.*)" _ ${test})
    string(TOUPPER WORKBOOK_${CMAKE_MATCH_2} definition)
    workbook_test(${test} SOURCES ${CMAKE_MATCH_1}_test.c ${sprites} LAYER 04 USES layer_12)
    if(TARGET test_${test})
        target_compile_definitions(test_${test} PRIVATE ${definition})
    endif()
endforeach()

# And with the test's own pixel_runs_find().
list(FILTER sprites EXCLUDE REGEX "/pixel_runs\\.c$")
workbook_test(wrong_runs SOURCES wrong_runs_test.c ${sprites} LAYER 04 USES layer_12)

if(NOT MSVC) # its linker cannot wrap a function
    workbook_test(steady_frame SOURCES steady_frame_test.c
                  USES -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
endif()
