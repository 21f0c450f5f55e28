workbook_layer(
    SOURCES
        broad_phase.c broad_query.c grid.c sprite.c
        tuned/box_index.c tuned/cell_size.c tuned/grid_path.c tuned/pair_sort.c tuned/partition.c
        tuned/propose.c tuned/proxies.c
        tuned/sprite_avx2.c tuned/sprite_draw.c tuned/sprite_transform.c
    EXERCISES cell_range counting_sort pixel_runs)
