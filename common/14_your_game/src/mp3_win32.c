/* No exercise needs this. Windows' own decoder does the work, once it is told the rate and the
 * number of channels. Those are in the four bytes that begin each frame of the file. */
#include "mp3_win32.h"

#include <workbook/memory.h>
#include <workbook/sound.h>

#include <windows.h>

#include <mmsystem.h>

#include <mmreg.h>

#include <msacm.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SIZE = 522,           /* what the decoder is given at a time */
    MOST_FROM_A_BLOCK = 1 << 17 /* bytes, at the lowest bit rate */
};

static bool is_frame(const uint8_t *at)
{
    /* Eleven set bits, a known version, layer III, and a known bit rate and sample rate. */
    return at[0] == 0xFF && (at[1] & 0xE6) == 0xE2 && (at[1] & 0x18) != 0x08 && at[2] < 0xF0 &&
           (at[2] & 0x0C) != 0x0C;
}

bool mp3_is_one(const uint8_t *bytes, size_t size)
{
    return size >= 10 && (memcmp(bytes, "ID3", 3) == 0 || is_frame(bytes));
}

static size_t find_first_frame(const uint8_t *bytes, size_t size)
{
    size_t at = 0;
    while (at + 10 <= size && memcmp(bytes + at, "ID3", 3) == 0) {
        /* A tag, with the title and perhaps a picture. Its size has seven bits in each byte. */
        const uint8_t *n = bytes + at + 6;
        at += 10 + (size_t)(n[0] << 21 | n[1] << 14 | n[2] << 7 | n[3]);
    }
    while (at + 4 <= size && !is_frame(bytes + at)) {
        at++;
    }
    return at;
}

static HACMSTREAM open_decoder(const Wav *wav)
{
    WORD channels = (WORD)wav->channels;
    MPEGLAYER3WAVEFORMAT from = {.wfx = {WAVE_FORMAT_MPEGLAYER3, channels, wav->rate, 128000 / 8, 1,
                                         0, MPEGLAYER3_WFX_EXTRA_BYTES},
                                 .wID = MPEGLAYER3_ID_MPEG,
                                 .fdwFlags = MPEGLAYER3_FLAG_PADDING_OFF,
                                 .nBlockSize = BLOCK_SIZE,
                                 .nFramesPerBlock = 1};
    WAVEFORMATEX to = {WAVE_FORMAT_PCM,      channels, wav->rate, wav->rate * 2 * channels,
                       (WORD)(2 * channels), 16,       0};
    HACMSTREAM stream = NULL;
    return acmStreamOpen(&stream, NULL, &from.wfx, &to, NULL, 0, 0, 0) == 0 ? stream : NULL;
}

/* Returns the size of the samples. It gives up once that is over `largest`. */
static size_t decode_all(HACMSTREAM stream, const uint8_t *bytes, size_t size, size_t largest,
                         uint8_t **decoded)
{
    uint8_t block[BLOCK_SIZE];
    ACMSTREAMHEADER job = {.cbStruct = sizeof job,
                           .pbSrc = block,
                           .cbSrcLength = BLOCK_SIZE,
                           .pbDst = memory_alloc(MOST_FROM_A_BLOCK),
                           .cbDstLength = MOST_FROM_A_BLOCK};
    size_t count = 0;
    size_t capacity = 0;
    acmStreamPrepareHeader(stream, &job, 0);
    for (size_t at = 0; at < size && count <= largest;) {
        memset(block, 0, BLOCK_SIZE);
        memcpy(block, bytes + at, size - at < BLOCK_SIZE ? size - at : BLOCK_SIZE);
        bool converted = acmStreamConvert(stream, &job, ACM_STREAMCONVERTF_BLOCKALIGN) == 0;
        /* The decoder may take only a part of the block. If it takes none, the block is damaged. */
        at += converted && job.cbSrcLengthUsed > 0 ? job.cbSrcLengthUsed : BLOCK_SIZE;
        if (converted && job.cbDstLengthUsed > 0) {
            *decoded = memory_grow(*decoded, &capacity, count + job.cbDstLengthUsed, 1);
            memcpy(*decoded + count, job.pbDst, job.cbDstLengthUsed);
            count += job.cbDstLengthUsed;
        }
    }
    acmStreamUnprepareHeader(stream, &job, 0);
    free(job.pbDst);
    return count;
}

const char *mp3_decode(const uint8_t *bytes, size_t size, Wav *wav, uint8_t **decoded)
{
    static const uint32_t rates[3] = {44100, 48000, 32000};
    static const uint32_t divisors[4] = {4, 0, 2, 1}; /* by version: 2.5, none, 2 and 1 */
    size_t at = find_first_frame(bytes, size);
    if (at + 4 > size) {
        return "the MP3 is damaged or cut short";
    }
    *wav = (Wav){.channels = bytes[at + 3] >> 6 == 3 ? 1 : 2,
                 .rate = rates[bytes[at + 2] >> 2 & 3] / divisors[bytes[at + 1] >> 3 & 3],
                 .bits = 16};
    HACMSTREAM stream = open_decoder(wav);
    if (stream == NULL) {
        return "this machine has no decoder for this MP3; save it as a WAV file";
    }
    size_t largest = (size_t)SOUND_LARGEST_FILE_MB * 1000000;
    size_t count = decode_all(stream, bytes + at, size - at, largest, decoded);
    acmStreamClose(stream, 0);
    if (count > largest) {
        return "it is too long: a sound may last about 19 minutes";
    }
    wav->samples = *decoded;
    wav->size = (uint32_t)count;
    return count > 0 ? NULL : "the MP3 is damaged or cut short";
}
