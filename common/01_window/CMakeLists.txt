workbook_layer(
    SOURCES
        canvas_win32.c clock.c clock_win32.c fatal_win32.c file.c file_win32.c gdi_win32.c
        full_screen_win32.c keyboard.c keyboard_win32.c memory.c mouse.c mouse_win32.c
        move_win32.c present_win32.c text_win32.c tuned/scale.c tuned/scale_avx2.c window_win32.c
    EXERCISES rect viewport gdi_select_win32
    WINDOWS_LIBRARIES gdi32 imm32 user32 winmm)
