/* Turns raw contact samples, and keys held over USB, into presses and repeats. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { KEY_NORTH, KEY_SOUTH, KEY_EAST, KEY_WEST, KEY_PUSH, KEY_BUTTON, KEY_COUNT } Key;

/* One bit for each Key. */
typedef uint8_t KeySet;
#define KEY_BIT(key) ((KeySet)(1 << (key)))
#define KEYS_ALL (KEY_BIT(KEY_COUNT) - 1)

typedef enum {
    KEY_EVENT_NONE,
    KEY_EVENT_PRESS,
    KEY_EVENT_REPEAT,    /* a direction is being held */
    KEY_EVENT_LONG_HOLD, /* the button or the push has been held for seconds */
} KeyEventKind;

typedef struct {
    KeyEventKind kind;
    Key key;
} KeyEvent;

#define KEYS_STEADY_SAMPLES 4

typedef struct {
    KeySet earlier[KEYS_STEADY_SAMPLES - 1]; /* newest first */
    KeySet closed;                           /* debounced contacts */
    KeySet remote;                           /* held over USB */
    KeySet announced;                        /* down, and already given as a press */
    Key latest;                              /* the only key that can repeat */
    uint16_t countdown;                      /* ticks to its next event; 0 for never */
} Keys;

/* Call once a tick. Keys that go down together are announced on successive ticks. */
KeyEvent keys_tick(Keys *keys, KeySet sample);

/* The key gives no press until it has been seen released. */
void keys_assume_held(Keys *keys, Key key);

/* Returns whether this is a fresh press, which the caller must act on. */
bool keys_hold_remotely(Keys *keys, Key key);
void keys_release_remotely(Keys *keys, KeySet released);

/* The key now held will give no further events. */
void keys_cancel_hold(Keys *keys);
