/* Chapters 01 to 14, behind one struct and one frame function. workbook.h adds the later ones.
 *
 * A game's own struct begins with an Engine, as a monster's begins with an Object:
 *
 *     typedef struct Game { Engine engine; int score; } Game;
 *
 * The `game` pointer of the world and of every object is the engine's address. So in any hook,
 * both `Engine *engine = self->game;` and `Game *game = self->game;` are right. */
#pragma once

/* For a game in C++: the library is compiled as C. The standard headers must stay outside. */
#ifdef __cplusplus
#include <math.h>
extern "C" {
#endif

#include <workbook/bounce.h>
#include <workbook/carry.h>
#include <workbook/cast.h>
#include <workbook/creation.h>
#include <workbook/deletion.h>
#include <workbook/fatal.h>
#include <workbook/font.h>
#include <workbook/frame_cap.h>
#include <workbook/frame_timer.h>
#include <workbook/game_time.h>
#include <workbook/pixel.h>
#include <workbook/platform.h>
#include <workbook/query.h>
#include <workbook/random.h>
#include <workbook/sound.h>
#include <workbook/sprite.h>
#include <workbook/timers.h>
#include <workbook/turned.h>

typedef struct Engine Engine;

/* Only `first_scene` is required. */
typedef struct EngineDesc {
    const SceneScript *first_scene;
    Color background;
    uint64_t seed;                                   /* for `random` */
    void (*every_frame)(Engine *engine);             /* before every scene's update */
    void (*overlay)(Engine *engine, Canvas *canvas); /* after every scene's overlay */
    Size screen; /* the size that the game draws at; (0, 0) for 1280 x 768 */
    bool full_screen;
    bool show_fps; /* in the title bar of a release build too */
} EngineDesc;

/* A user interface lies over the scene: it gets the input first, and is drawn after the scene's
 * overlay. It is destroyed when the scene ends. */
typedef struct EngineUi {
    void (*update)(Engine *engine);
    void (*render)(Engine *engine, Canvas *canvas);
    void (*destroy)(Engine *engine); /* sets the engine's `ui` to NULL */
} EngineUi;

struct Engine {
    /* The game reads and changes these. A new scene resets the first two. */
    GameTime time;
    Vec2 camera; /* the point of the world that is at the top left of the screen */
    Color background;
    bool show_colliders;
    bool full_screen;
    bool quit; /* ends engine_run() after this frame */

    /* The game passes these to the library's functions. */
    Size screen; /* never (0, 0), and never changes */
    Keys keys;
    Random random;
    World world;
    BroadPhase broad;
    HandleTable handles;
    Timers timers;
    Resources resources;
    FoundList found; /* somewhere for a query to put its answer */
    Sound *music;    /* or NULL */

    /* Only the library uses these. */
    bool rendering; /* the objects are being drawn, so the canvas has the camera */
    float music_volume;
    EngineDesc desc;
    FrameTimer frame_timer;
    FrameCap cap;
    EngineUi *ui; /* NULL in a scene that has none */
};

/* A whole program: opens a window, and plays until it is closed or the game sets `quit`.
 * If the seed is 0, it takes a different one in every run. */
void engine_run(Engine *engine, const EngineDesc *desc, const char *title);

/* For a loop of your own. Starting enters the first scene.
 * The struct must not move in memory until engine_stop(), which frees everything. */
void engine_start(Engine *engine, const EngineDesc *desc);
void engine_frame(Engine *engine, Platform platform);
void engine_stop(Engine *engine);
Window *engine_open_window(const EngineDesc *desc, const char *title);

/* For tests: a frame of `dt` seconds with no window, no drawing and no waiting. The test sets
 * `keys.states`: a KEY_STATE_TAP lasts for one step, and a KEY_STATE_HOLD until it is changed.
 * It sets `keys.mouse` too. A click is a tap of KEY_MOUSE_LEFT, and ends in the step after. */
void engine_step(Engine *engine, float dt);

/* Makes an object, which joins `group` at the end of the frame. Unless `size` is (0, 0), it gets a
 * collider of that size, which is also its `scale`. Set its own fields straight afterwards. */
Object *engine_spawn(Engine *engine, const ObjectType *type, int group, Vec2 position, Vec2 size);

/* The same for a kind of object with a struct of its own, such as Ball. It returns a Ball *, and
 * stops the game with a message if the type's `size` is too small for one. */
#define ENGINE_SPAWN_AS(Struct, engine, type, ...)                                                 \
    ((Struct *)engine_spawn(engine, engine_check_size(type, sizeof(Struct), #Struct), __VA_ARGS__))

/* The description's `screen`, or the usual size if that is (0, 0). A bad size is fatal. */
Size engine_screen_size(const EngineDesc *desc);

/* For ENGINE_SPAWN_AS. Returns `type`. */
const ObjectType *engine_check_size(const ObjectType *type, size_t size, const char *struct_name);

/* Both are requests, which are carried out at the end of the frame. */
void engine_delete(Engine *engine, Object *object);
void engine_change_scene(Engine *engine, const SceneScript *script);

/* Starts a timer that deletes the object. */
Timer engine_delete_after(Engine *engine, Object *object, float seconds);

/* These look at the objects that have joined `group`, and whose deletion is not requested.
 * The first is the oldest, or NULL. What was spawned in this frame has not joined yet. */
int engine_count(const Engine *engine, int group);
Object *engine_first(const Engine *engine, int group);

/* Draws the picture in the file `name`, beside the program, around a point of the world. */
void engine_draw(Engine *engine, Canvas *canvas, const char *name, Vec2 center);

/* The same around a point of the screen, wherever the camera is. */
void engine_draw_on_screen(Engine *engine, Canvas *canvas, const char *name, Vec2 center);

/* Plays the WAV or MP3 file `name`, beside the program. */
void engine_play(Engine *engine, const char *name);

/* Loops that file as the music, in place of any other; NULL for none. If it is the music already,
 * it goes on, after sound_pause(engine->music) too. */
void engine_play_music(Engine *engine, const char *name);

/* From 0 to 1, for this music and all later music. */
void engine_set_music_volume(Engine *engine, float volume);

/* Makes the fonts in the TTF or OTF file `name`, beside the program, known to font_get(). */
void engine_load_font(Engine *engine, const char *name);

#ifdef __cplusplus
}
#endif
