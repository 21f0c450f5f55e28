/* Sounds from WAV and MP3 files: the second kind of resource. On a machine with no audio device the
 * files are still loaded and checked, and playing them does nothing. */
#pragma once

#include <workbook/resource_index.h>

enum {
    SOUND_VOICES = 4,            /* how many copies of one sound can play at once */
    SOUND_LARGEST_FILE_MB = 200, /* once decoded: 19 minutes at the quality of a CD */
};

typedef struct Sound Sound;

/* Sounds as a kind of resource, for resources_load(). A missing or damaged file is fatal. */
extern const ResourceKind sound_kind;

/* The sound in the file `name`, such as "art/shot.wav", beside the program. The name is also its
 * key in the cache, which owns it. */
static inline Sound *sound_get(Resources *resources, const char *name)
{
    void *sound = resource_index_find(resources, &sound_kind, name);
    return (Sound *)(sound != NULL ? sound : resources_get(resources, &sound_kind, name));
}

/* Starts it and returns at once. It is mixed with whatever else is playing. If all its voices are
 * busy, the one that began first starts again. */
void sound_play(Sound *sound);

/* The rest do nothing with NULL, which is what the engine's `music` is while there is none. */

/* Plays it again and again, from where it was last paused. If it is looping already, it goes on. */
void sound_loop(Sound *sound);
void sound_pause(Sound *sound);

/* Sets the loop's position, in seconds from the start. This neither starts nor stops it. */
void sound_seek(Sound *sound, float seconds);
float sound_position(const Sound *sound);

/* Stops every copy that is playing, and the loop. The loop goes back to the start. */
void sound_stop(Sound *sound);

/* From 0, which is silence, to 1, as it was recorded. It applies at once, and from then on. */
void sound_set_volume(Sound *sound, float volume);

/* How many of its voices are playing now, the loop included. */
int sound_voices_playing(const Sound *sound);
