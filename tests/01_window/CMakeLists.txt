workbook_exercises()
workbook_test(library_01 SOURCES library.c)
workbook_test(scale SOURCES scale.c LAYER 03)

# Scaling again, as a processor without AVX2 gets it, and one without SSE2. The function is renamed
# so that it does not clash with the layer's.
foreach(variant no_avx2 plain_c)
    workbook_test(scale_${variant} LAYER 03
                  SOURCES scale.c "${WORKBOOK_ROOT}/common/01_window/src/tuned/scale.c")
    if(TARGET test_scale_${variant})
        string(TOUPPER WORKBOOK_${variant} definition)
        target_compile_definitions(test_scale_${variant} PRIVATE ${definition} pixels_scale=rescale)
    endif()
endforeach()
