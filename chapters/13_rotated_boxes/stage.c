#include "stage.h"

#include "axes_view.h"

#include <workbook/dt_clamp.h>
#include <workbook/outlines.h>

static void enter(World *world)
{
    lab_populate(world->game);
    mill_populate(world->game);
    range_populate(world->game);
    matrix_set(&world->matrix, GROUP_PLAYER, GROUP_DEFAULT, true);
    matrix_set(&world->matrix, GROUP_PLAYER, GROUP_MONSTER, true);
    matrix_set(&world->matrix, GROUP_PLAYER_SHOT, GROUP_DEFAULT, true);
}

static const SceneScript exhibits = {.name = "exhibits", .enter = enter};

void stage_start(Stage *stage, Platform platform, const char *sprite)
{
    stage->platform = platform;
    if (sprite != NULL) {
        stage->sprite = resources_load(&stage->resources, &texture_kind, "player", sprite);
    }
    world_init(&stage->world, stage);
    request_scene_change(&stage->world.events, &exhibits);
    world_event_step(&stage->world);
    broad_phase_add_new(&stage->broad, &stage->world.scene);
    stage->timer = frame_timer_start(clock_now(platform.clock));
    stage->cap = frame_cap_start(platform.clock, DEFAULT_FPS);
}

static void render(const Stage *stage, Canvas *canvas)
{
    Obb player = collider_obb(stage->player);
    Obb block = collider_obb(stage->block);
    canvas_clear(canvas, COLOR_WHITE);
    axes_view_render(&player, &block, canvas, LAB_PANEL);
    mill_render(stage, canvas);
    range_render(&stage->range, canvas);
    scene_render(&stage->world.scene, canvas);
    outlines_render(&stage->world.scene, canvas);
    push_view_render(&player, &block, canvas);
    hud_bar(canvas,
            "Each box is projected on four axes. A gap between the projections on any axis means "
            "no overlap.",
            (const KeyHelp[]){{"W A S D", "move"},
                              {"Q E", "turn"},
                              {"P", stage->pushing ? "push: on" : "push: off"},
                              {"Space", "fire"},
                              {"Up Down", "shot speed"},
                              {0}});
}

void stage_frame(Stage *stage)
{
    World *world = &stage->world;
    float real_dt = time_step(&stage->timer, stage->platform);
    Tick tick = {.dt = dt_clamp(real_dt, DT_LIMIT), .keys = &stage->keys};
    keys_update(&stage->keys, stage->platform.keyboard);
    scene_update(&world->scene, &tick);
    broad_phase_step(&stage->broad, world);
    render(stage, window_canvas(stage->platform.window));
    window_present(stage->platform.window);
    world_event_step(world);
    broad_phase_add_new(&stage->broad, &world->scene);
    frame_cap_wait(&stage->cap, stage->platform.clock);
}

void stage_stop(Stage *stage)
{
    world_free(&stage->world);
    broad_phase_free(&stage->broad);
    resources_free(&stage->resources);
}
