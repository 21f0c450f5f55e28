/* The words and gauges on top of the game. */
#include "game.h"

enum {
    GOLD = 0xFFC85A,
    MOONLIGHT = 0xC9D6F2,
    SHADOW = 0x0B0F1F,
    MIDDLE = SCREEN_WIDTH / 2,
};

static const TextStyle title = {GOLD, FONT_TITLE, ALIGN_CENTER};
static const TextStyle heading = {COLOR_WHITE, FONT_HEADING, ALIGN_CENTER};
static const TextStyle body = {MOONLIGHT, FONT_BODY, ALIGN_CENTER};

static void draw_banner(Engine *engine, Canvas *canvas, const char *words, const char *more)
{
    engine_draw_on_screen(engine, canvas, "art/banner.png", (Vec2){MIDDLE, 170});
    canvas_print(canvas, (Point){MIDDLE, 110}, title, "%s", words);
    canvas_print(canvas, (Point){MIDDLE, 205}, body, "%s", more);
}

void draw_title(World *world, Canvas *canvas)
{
    Game *game = world->game;
    static const char *const crowd[] = {"art/slime.png", "art/bat.png", "art/ghost.png"};
    for (int i = 0; i < 18; i++) {
        Vec2 way = vec2_from_angle(360 * cycle(game, 40 * SECOND) + 20 * (float)i);
        Vec2 place = vec2_add(SCREEN_MIDDLE, (Vec2){300 * way.x, 25 + 105 * way.y});
        engine_draw(&game->engine, canvas, i % 9 == 0 ? "art/pumpkin.png" : crowd[i % 3], place);
    }
    engine_draw(&game->engine, canvas, "art/hero.png", SCREEN_MIDDLE);
    draw_banner(&game->engine, canvas, "Last Lantern",
                "Dawn is five minutes away. Gather gems, grow strong, and keep moving.");
    canvas_print(canvas, (Point){MIDDLE, 600}, heading, "Press Enter");
}

void draw_end(World *world, Canvas *canvas)
{
    Game *game = world->game;
    const Hero *hero = game->hero;
    bool won = hero->health > 0;
    draw_banner(&game->engine, canvas, won ? "Dawn!" : "Game over",
                won ? "The light still burns." : "The light has gone out.");
    canvas_print(canvas, (Point){MIDDLE, 450}, title, "%d", hero->score);
    canvas_print(canvas, (Point){MIDDLE, 530}, body,
                 "Wave %d     Level %d     %d defeated     Best score %d", game->wave, hero->level,
                 hero->kills, game->best_score);
    canvas_print(canvas, (Point){MIDDLE, 600}, heading, "Press Enter to play again");
}

static void draw_gauges(Game *game, Canvas *canvas, const Hero *hero)
{
    Engine *engine = &game->engine;
    int filled = SCREEN_WIDTH * hero->gems / hero_gems_needed(hero);
    canvas_fill_rect(canvas, (Rect){0, 0, SCREEN_WIDTH, 54}, SHADOW);
    canvas_fill_rect(canvas, (Rect){0, 48, SCREEN_WIDTH, 54}, 0x2B3558);
    canvas_fill_rect(canvas, (Rect){0, 48, filled, 54}, GOLD);
    int hearts = FULL_HEALTH + hero->gifts[GIFT_HEALTH];
    float spacing = hearts > 14 ? 420 / (float)hearts : 30;
    for (int i = 0; i < hearts; i++) {
        const char *picture = i < hero->health ? "art/heart.png" : "art/heart_lost.png";
        engine_draw_on_screen(engine, canvas, picture, (Vec2){30 + spacing * (float)i, 25});
    }
    int left = (int)timer_seconds_left(&engine->timers, game->dawn_timer);
    canvas_print(canvas, (Point){MIDDLE - 40, 8}, heading, "Dawn in %d:%02d", left / 60, left % 60);
    canvas_print(canvas, (Point){930, 14}, body, "Wave %d     Level %d     %d monsters", game->wave,
                 hero->level, engine_count(engine, GROUP_MONSTER));
    canvas_print(canvas, (Point){SCREEN_WIDTH - 20, 8},
                 (TextStyle){GOLD, FONT_HEADING, ALIGN_RIGHT}, "%d", hero->score);
}

static void draw_offers(Game *game, Canvas *canvas)
{
    static const struct {
        const char *picture, *name, *effect;
    } gifts[GIFT_COUNT] = {
        [GIFT_SPARK] = {"art/gift_sparks.png", "More sparks", "+2 sparks in each shot"},
        [GIFT_PIERCE] = {"art/gift_pierce.png", "Hot sparks", "Each hits 2 more enemies"},
        [GIFT_BLADE] = {"art/gift_blade.png", "Moon blade", "+1 blade around you"},
        [GIFT_POWER] = {"art/flare.png", "Bright flame", "Every hit hurts more"},
        [GIFT_HEALTH] = {"art/heart.png", "Extra heart", "+1 heart, full health"},
    };
    draw_banner(&game->engine, canvas, "Level up", "Choose a gift with 1, 2 or 3.");
    for (int i = 0; i < OFFERS; i++) {
        int x = MIDDLE + 310 * (i - 1);
        Gift gift = game->offers[i];
        engine_draw_on_screen(&game->engine, canvas, "art/card.png", (Vec2){(float)x, 560});
        engine_draw_on_screen(&game->engine, canvas, gifts[gift].picture, (Vec2){(float)x, 520});
        canvas_print(canvas, (Point){x - 112, 472}, heading, "%d", i + 1);
        canvas_print(canvas, (Point){x, 574}, heading, "%s", gifts[gift].name);
        canvas_print(canvas, (Point){x, 616}, body, "%s", gifts[gift].effect);
    }
}

void draw_night(World *world, Canvas *canvas)
{
    Game *game = world->game;
    Engine *engine = world->game;
    draw_gauges(game, canvas, game->hero);
    if (game->choosing) {
        draw_offers(game, canvas);
    } else if (engine->time.paused) {
        draw_banner(engine, canvas, "Paused", "Press P to go on.");
    }
}

void draw_help(Engine *engine, Canvas *canvas)
{
    (void)engine;
    canvas_fill_rect(canvas, (Rect){0, SCREEN_HEIGHT - 32, SCREEN_WIDTH, SCREEN_HEIGHT}, SHADOW);
    canvas_print(canvas, (Point){MIDDLE, SCREEN_HEIGHT - 27}, body,
                 "W A S D or arrows: walk        P: pause        N: call the next wave        "
                 "F1: inspector        Esc: quit");
}
