#include <workbook/world.h>

#include <workbook/creation.h>
#include <workbook/trace.h>

void world_init(World *world, void *game)
{
    *world = (World){.game = game};
    creation_listen(&world->events, &world->scene);
    graveyard_listen(&world->events, &world->graveyard);
    scene_request_listen(&world->events, &world->request);
}

void world_event_step(World *world)
{
    if (world->paused) {
        events_run(&world->events);
    } else {
        graveyard_event_step(&world->graveyard, &world->scene, &world->events);
    }

    const SceneScript *next = scene_request_take(&world->request);
    if (next != NULL) {
        trace_note(&(TraceNote){.verb = TRACE_SCENE, .scene_name = next->name});
        world_leave_scene(world);
        /* Drop requests made while leaving, such as a hero's destructor asking for "game over". */
        scene_request_take(&world->request);
        if (world->between_scenes != NULL) {
            world->between_scenes(world);
        }
        world_enter_scene(world, next);
    }
}

void world_free(World *world)
{
    world->scene.survives = NULL;
    world_leave_scene(world);
    contacts_free(&world->contacts);
    pair_list_free(&world->touching);
    events_free(&world->events);
}
