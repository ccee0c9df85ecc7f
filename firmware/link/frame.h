/* The two infrared frames, to and from bytes. See docs/reference/protocols.md. */
#pragma once

#include "game/game.h"

/* The length of a ready hello. */
#define FRAME_MAX_BYTES 9

#define FRAME_AGE_UNIT_MS 4
#define FRAME_MAX_AGE 0xffffffUL
#define FRAME_COUNT_MODULUS 8
#define FRAME_NO_CELL 63
#define FRAME_NO_TAG 0
#define FRAME_MAX_TAG 63

typedef enum { FRAME_PLAY, FRAME_HELLO } FrameKind;
typedef enum { STAGE_PLACING, STAGE_READY, STAGE_SETTLED } Stage;

typedef struct {
    Stage stage;
    Party first;  /* as the sender sees it; provisional unless settled */
    uint32_t age; /* since the sender finished placing; only when ready */
} Hello;

typedef struct {
    uint8_t count; /* of the moves that the sender knows with their answers */
    bool hit;      /* the sender's answer to the latest shot at it */
    Cell cell;     /* the sender's unanswered shot, if any */
} Play;

typedef struct {
    FrameKind kind;
    bool asks; /* for a frame in reply */
    /* Names the game. In a hello that is not settled, it is the game that the sender last lost. */
    uint8_t tag;
    union {
        Hello hello;
        Play play;
    };
} Frame;

/* Frames use only bytes that no single flipped bit can turn into one of the original's. */
static inline bool frame_is_symbol(uint8_t byte)
{
    return byte >= 0xc0;
}

/* Returns the length. */
uint8_t frame_encode(const Frame *frame, uint8_t bytes[FRAME_MAX_BYTES]);

/* Succeeds only if the symbols are exactly one undamaged frame. */
bool frame_decode(Frame *frame, const uint8_t *symbols, uint8_t length);
