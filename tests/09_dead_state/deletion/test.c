#include "check.h"
#include "probe.h"

#include <workbook/deletion.h>

static Events events;
static Object *monster;

static void start(Life life)
{
    monster = probe_create("A");
    monster->life = life;
    probes_record(ON_TRACE | ON_DESTROY);
}

static void clean_up(void)
{
    probe_free(monster);
    events_free(&events);
}

TEST(a_request_queues_an_event_that_carries_the_object)
{
    start(LIFE_ALIVE);
    request_delete(&events, monster);
    check(events.count == 1,
          "after one request_delete(): expected 1 event in the queue, but there are %d. Do you "
          "push one?",
          (int)events.count);
    check(events.queue[0].type == EVENT_DELETE && event_pointer(events.queue[0]) == monster,
          "after request_delete(): expected an EVENT_DELETE that carries the object, but the event "
          "differs. What do you give to event_pack()?");
    clean_up();
}

TEST(the_object_is_doomed_but_not_yet_dead)
{
    start(LIFE_ALIVE);
    request_delete(&events, monster);
    check(monster->life != LIFE_DEAD,
          "right after request_delete(): expected the object to be doomed, but it is dead. Should "
          "objects that are updated later in this frame see something different?");
    check(monster->life == LIFE_DOOMED,
          "right after request_delete(): expected the object to be doomed, but it is as it was. "
          "How will a second request know of the first?");
    check_journal("delete A", "the trace of a request to delete A",
                  "Do you mark it with object_mark_doomed(), and do no more than that?");
    clean_up();
}

TEST(asking_again_in_the_same_frame_does_nothing)
{
    start(LIFE_ALIVE);
    request_delete(&events, monster);
    request_delete(&events, monster);
    check(events.count == 1,
          "two missiles hit one monster, and each requests its deletion: expected 1 event, but "
          "there are %d. How many times will it be freed?",
          (int)events.count);
    check_journal("delete A", "the trace of two requests to delete A",
                  "Does the second request do nothing at all?");
    clean_up();
}

TEST(asking_again_in_the_next_frame_does_nothing)
{
    start(LIFE_DEAD);
    request_delete(&events, monster);
    check(events.count == 0 && monster->life == LIFE_DEAD,
          "an Exit callback requests the deletion of an object that is already dead: expected "
          "nothing to happen, but %s. Is being doomed the only state that you look for?",
          events.count > 0 ? "an event was queued" : "it is no longer dead");
    clean_up();
}

TEST(another_objects_request_is_not_in_the_way)
{
    start(LIFE_ALIVE);
    Object *other = probe_create("B");
    request_delete(&events, monster);
    request_delete(&events, other);
    check(events.count == 2,
          "requests about two different objects: expected 2 events, but got %d. Does each object "
          "remember its own request?",
          (int)events.count);
    probe_free(other);
    clean_up();
}

TEST(the_game_can_ask_whether_deletion_is_requested)
{
    check(!delete_is_requested(&(Object){.life = LIFE_ALIVE}),
          "delete_is_requested() of a living object: expected false, but got true. Do you look at "
          "its `life`?");
    check(delete_is_requested(&(Object){.life = LIFE_DOOMED}),
          "delete_is_requested() of a doomed object: expected true, but got false. Is it true from "
          "the first request on?");
    check(delete_is_requested(&(Object){.life = LIFE_DEAD}),
          "delete_is_requested() of a dead object: expected true, but got false. Does it stay true "
          "once the object is dead?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_queues_an_event_that_carries_the_object),
        cmocka_unit_test(the_object_is_doomed_but_not_yet_dead),
        cmocka_unit_test(asking_again_in_the_same_frame_does_nothing),
        cmocka_unit_test(asking_again_in_the_next_frame_does_nothing),
        cmocka_unit_test(another_objects_request_is_not_in_the_way),
        cmocka_unit_test(the_game_can_ask_whether_deletion_is_requested),
    };
    return run_checks(tests);
}
