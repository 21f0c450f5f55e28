/* The broad phase in a world that keeps changing, against chapter 09's all-pairs walk. */
#include "check.h"
#include "random_boxes.h"

#include <workbook/broad_phase.h>
#include <workbook/creation.h>
#include <workbook/dead_pairs.h>
#include <workbook/deletion.h>

#include <math.h>
#include <stdlib.h>

typedef struct Trial {
    int seed, frame;
    Random random;
    Terrain terrain;
    int groups[GROUP_COUNT], group_count;
    bool calm;    /* most objects rest or drift, so that the cache is used */
    bool resting; /* and nearly all are left alone, so that many pairs rest */
    World world;
    BroadPhase broad;
} Trial;

static const ObjectType thing_type = {.name = "thing"};

static bool one_in(Trial *trial, int odds)
{
    return random_below(&trial->random, odds) == 0;
}

static int some_group(Trial *trial)
{
    return trial->groups[random_below(&trial->random, trial->group_count)];
}

static void spawn(Trial *trial, int count)
{
    for (int i = 0; i < count; i++) {
        Vec2 place = random_place(&trial->random, &trial->terrain);
        Object *object = object_create(&(ObjectDesc){.type = &thing_type, .position = place});
        for (int n = one_in(trial, 4) ? random_below(&trial->random, 4) : 1; n > 0; n--) {
            Vec2 size = random_size(&trial->random, &trial->terrain);
            collider_attach(
                object,
                &(ColliderDesc){.offset = {trial->terrain.unit * (float)(n - 1), 0}, .size = size});
        }
        request_create(&trial->world.events, object, some_group(trial));
    }
}

static void toggle_pairs(Trial *trial, int count)
{
    for (int i = 0; i < count; i++) {
        int group = some_group(trial);
        matrix_toggle(&trial->world.matrix, group, some_group(trial));
    }
}

static void enter(World *world)
{
    Trial *trial = world->game;
    spawn(trial, random_below(&trial->random, 120));
    toggle_pairs(trial, trial->group_count * trial->group_count);
}

static const SceneScript script = {.name = "crowd", .enter = enter};

static void stir(Object *object, void *context)
{
    Trial *trial = context;
    Collider *collider = collider_first(object);
    if (trial->resting && !one_in(trial, 8)) {
        return;
    }
    if (one_in(trial, trial->calm ? 60 : 3)) {
        object->position = random_place(&trial->random, &trial->terrain);
    }
    if (!trial->resting || one_in(trial, 8)) {
        object->position.x += trial->terrain.unit / 16 * (float)((int)(object->id % 5) - 2);
    }
    if (collider != NULL && one_in(trial, 40)) {
        collider->offset.y += trial->terrain.unit;
    }
    if (one_in(trial, 100)) {
        collider_attach(object,
                        &(ColliderDesc){.size = random_size(&trial->random, &trial->terrain)});
    }
    if (collider != NULL && one_in(trial, 40)) {
        collider_set_size(collider, random_size(&trial->random, &trial->terrain));
    }
    if (collider != NULL && one_in(trial, 20)) {
        collider_set_enabled(collider, !collider->enabled);
    }
    if (one_in(trial, 100)) {
        request_delete(&trial->world.events, object);
    }
}

static void update(Trial *trial)
{
    scene_for_each(&trial->world.scene, stir, trial);
    spawn(trial, random_below(&trial->random, 3));
    toggle_pairs(trial, one_in(trial, trial->resting ? 30 : 5));
    if (one_in(trial, 6)) {
        broad_phase_set_still(&trial->broad, some_group(trial), one_in(trial, 2));
    }
    if (one_in(trial, trial->calm ? 50 : 15)) {
        request_scene_change(&trial->world.events, &script);
    }
}

static void check_contacts(Trial *trial)
{
    PairList pairs = {0};
    scene_final_update(&trial->world.scene);
    pairs_find(&trial->world.scene, &trial->world.matrix, &pairs);
    pairs_drop_dead(&pairs);

    const ContactList *live = &trial->world.contacts.live;
    check(live->count == pairs.count, "seed %d, frame %d: expected %u contacts, but got %u",
          trial->seed, trial->frame, (unsigned)pairs.count, (unsigned)live->count);
    for (size_t i = 0; i < live->count; i++) {
        const Contact *contact = &live->items[i];
        check(contact->lower->id < contact->higher->id &&
                  contact->key == pair_key(contact->lower->id, contact->higher->id) &&
                  (i == 0 || contact[-1].key < contact->key),
              "seed %d, frame %d: contact %u is out of order", trial->seed, trial->frame,
              (unsigned)i);
    }
    for (size_t i = 0; i < pairs.count; i++) {
        PairKey key = pair_key(pairs.items[i].a->id, pairs.items[i].b->id);
        size_t place = 0;
        for (size_t step = (size_t)1 << 16; step > 0; step /= 2) {
            place += place + step < live->count && live->items[place + step].key <= key ? step : 0;
        }
        check(live->items[place].key == key,
              "seed %d, frame %d: a pair that touches has no contact", trial->seed, trial->frame);
    }
    pair_list_free(&pairs);
}

typedef struct Question {
    Box box;
    uint32_t groups;
    const FoundList *found;
    size_t expected;
} Question;

static void expect_found(Object *object, void *context)
{
    Question *question = context;
    if (object_is_dead(object) || !(question->groups & GROUP_BIT(object->group))) {
        return;
    }
    for (Collider *c = collider_first(object); c != NULL; c = collider_next(c)) {
        Box box = collider_box(c);
        Box asked = question->box;
        if (c->enabled && box_is_solid(box) && box.left < asked.right && asked.left < box.right &&
            box.top < asked.bottom && asked.top < box.bottom) {
            size_t times = 0;
            for (size_t i = 0; i < question->found->count; i++) {
                times += question->found->items[i].collider == c;
            }
            check(times == 1, "a query found a collider %u times", (unsigned)times);
            question->expected++;
        }
    }
}

static void check_a_query(Trial *trial)
{
    FoundList found = {0};
    Box box = one_in(trial, 3) ? (Box){-INFINITY, -INFINITY, INFINITY, INFINITY}
                               : random_box(&trial->random, &trial->terrain);
    Question question = {box, random_next(&trial->random) | GROUP_BIT(9), &found, 0};
    broad_phase_query(&trial->broad, box, question.groups, &found);
    if (box.left <= box.right && box.top <= box.bottom) {
        scene_for_each(&trial->world.scene, expect_found, &question);
    }
    check(found.count == question.expected &&
              found.count <= broad_phase_extent(&trial->broad, question.groups).count,
          "seed %d, frame %d: expected a query to find %u, but it found %u", trial->seed,
          trial->frame, (unsigned)question.expected, (unsigned)found.count);
    free(found.items);
}

/* Now and then the collision step is left out, and the dead still go. */
static void check_queries_after_the_events(Trial *trial)
{
    check_a_query(trial);
    if (one_in(trial, 4)) {
        contacts_end_all(&trial->world.contacts);
        world_event_step(&trial->world);
        check_a_query(trial);
    }
}

static void run_trials(int seeds, void (*after_step)(Trial *), void (*after_events)(Trial *))
{
    for (int seed = 1; seed <= seeds; seed++) {
        Trial trial = {.seed = seed, .random = {(uint64_t)seed}, .calm = seed % 2 == 0};
        trial.resting = seed % 4 == 0;
        trial.terrain = random_terrain(&trial.random);
        trial.group_count = 1 + random_below(&trial.random, one_in(&trial, 2) ? 4 : GROUP_COUNT);
        for (int i = 0; i < trial.group_count; i++) {
            trial.groups[i] = random_below(&trial.random, GROUP_COUNT);
        }
        world_init(&trial.world, &trial);
        world_enter_scene(&trial.world, &script);
        for (trial.frame = 1; trial.frame <= (trial.calm ? 40 : 12); trial.frame++) {
            update(&trial);
            broad_phase_step(&trial.broad, &trial.world);
            after_step(&trial);
            world_event_step(&trial.world);
            if (after_events != NULL) {
                after_events(&trial);
            }
        }
        world_free(&trial.world);
        broad_phase_free(&trial.broad);
    }
}

TEST(the_contacts_are_those_of_all_pairs_in_the_same_order)
{
    run_trials(80, check_contacts, NULL);
}

TEST(rule_21_queries_find_all_that_has_joined_and_nothing_dead_or_freed)
{
    run_trials(60, check_a_query, check_queries_after_the_events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_contacts_are_those_of_all_pairs_in_the_same_order),
        cmocka_unit_test(rule_21_queries_find_all_that_has_joined_and_nothing_dead_or_freed),
    };
    return run_checks(tests);
}
