#include "stage.h"

#include <workbook/creation.h>
#include <workbook/dead_pairs.h>
#include <workbook/dt_clamp.h>
#include <workbook/outlines.h>
#include <workbook/teardown.h>

#include <float.h>

enum {
    MODE_NONE,
    MODE_CLAMP,
    MODE_CAP,
    MODE_BOTH,
    MODE_COUNT,
};

static const Mode modes[MODE_COUNT] = {
    [MODE_NONE] =
        {"No clamp or cap: the game runs as fast as it can, and a stall makes everything jump.",
         FLT_MAX, false},
    [MODE_CLAMP] = {"The lecture's clamp at 1/60 s: a stall is harmless, but a slow machine plays "
                    "in slow motion.",
                    DT_LIMIT_LECTURE, false},
    [MODE_CAP] =
        {"The cap alone: the game sleeps between frames, but a stall still makes everything jump.",
         FLT_MAX, true},
    [MODE_BOTH] =
        {"Both: a cap at 60 FPS and a clamp at 1/20 s. This is how every later chapter runs.",
         DT_LIMIT, true},
};

void stage_start(Stage *stage, Platform platform, const char *sprite)
{
    stage->platform = platform;
    sprites_load(&stage->resources, sprite);
    creation_listen(&stage->events, &stage->scene);
    graveyard_listen(&stage->events, &stage->graveyard);
    player_spawn(stage, (Vec2){SCREEN_WIDTH * 0.5F, SCREEN_HEIGHT * 0.5F});
    for (int i = 0; i < MONSTER_COUNT; i++) {
        monster_spawn(stage, monster_home(i));
    }
    matrix_set(&stage->matrix, GROUP_PLAYER, GROUP_MONSTER, true);
    matrix_set(&stage->matrix, GROUP_MONSTER, GROUP_PLAYER_SHOT, true);
    events_run(&stage->events);
    stage->mode = &modes[MODE_BOTH];
    stage->timer = frame_timer_start(clock_now(platform.clock));
    stage->cap = frame_cap_start(platform.clock, DEFAULT_FPS);
}

/* Picks the mode, and wastes time on purpose. */
static void experiment(Stage *stage)
{
    for (int i = 0; i < MODE_COUNT; i++) {
        if (keys_tapped(&stage->keys, (Key)(KEY_1 + i))) {
            stage->mode = &modes[i];
        }
    }
    if (keys_tapped(&stage->keys, KEY_L)) {
        stage->slow_machine = !stage->slow_machine;
    }
    Clock *clock = stage->platform.clock;
    if (keys_tapped(&stage->keys, KEY_X)) {
        clock_wait_until(clock, clock_now(clock) + SECOND / 2);
    } else if (stage->slow_machine) {
        clock_wait_until(clock, stage->timer.last_tick + SECOND / 30);
    }
}

static void render(Stage *stage, Canvas *canvas)
{
    canvas_clear(canvas, COLOR_WHITE);
    panels_render(stage, canvas);
    scene_render(&stage->scene, canvas);
    outlines_render(&stage->scene, canvas);
    help_render(stage, canvas);
}

void stage_frame(Stage *stage)
{
    float real_dt = time_step(&stage->timer, stage->platform);
    Tick tick = {.dt = dt_clamp(real_dt, stage->mode->dt_limit), .keys = &stage->keys};
    graph_add(&stage->graph, real_dt, tick.dt);
    keys_update(&stage->keys, stage->platform.keyboard);
    experiment(stage);
    scene_update(&stage->scene, &tick);
    scene_final_update(&stage->scene);
    pairs_find(&stage->scene, &stage->matrix, &stage->touching);
    pairs_drop_dead(&stage->touching);
    contacts_step(&stage->contacts, &stage->touching);
    render(stage, window_canvas(stage->platform.window));
    window_present(stage->platform.window);
    graveyard_event_step(&stage->graveyard, &stage->scene, &stage->events);
    if (stage->mode->capped) {
        frame_cap_wait(&stage->cap, stage->platform.clock);
    }
}

void stage_stop(Stage *stage)
{
    contacts_free(&stage->contacts);
    teardown_scene(&stage->scene, &stage->events, &stage->graveyard.dead);
    events_free(&stage->events);
    pair_list_free(&stage->touching);
    resources_free(&stage->resources);
}
