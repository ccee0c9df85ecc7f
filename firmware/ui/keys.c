#include "ui/keys.h"

#include "core/ticks.h"

#define REPEAT_DELAY TICKS(310)
#define REPEAT_PERIOD TICKS(110)
#define LONG_HOLD TICKS(3000)

/* Each contact changes state only after a run of samples that agree. */
static void debounce(Keys *keys, KeySet sample)
{
    KeySet always_closed = sample;
    KeySet ever_closed = sample;
    for (uint8_t i = 0; i < KEYS_STEADY_SAMPLES - 1; i++) {
        KeySet older = keys->earlier[i];
        keys->earlier[i] = sample;
        sample = older;
        always_closed &= older;
        ever_closed |= older;
    }
    keys->closed = (keys->closed | always_closed) & ever_closed;
}

static bool is_direction(Key key)
{
    return key < KEY_PUSH;
}

static void announce(Keys *keys, Key key)
{
    keys->announced |= KEY_BIT(key);
    keys->latest = key;
    keys->countdown = is_direction(key) ? REPEAT_DELAY : LONG_HOLD;
}

static KeyEventKind time_hold(Keys *keys)
{
    if (keys->countdown == 0 || !(keys->announced & KEY_BIT(keys->latest))) return KEY_EVENT_NONE;
    if (--keys->countdown > 0) return KEY_EVENT_NONE;
    if (!is_direction(keys->latest)) return KEY_EVENT_LONG_HOLD;
    keys->countdown = REPEAT_PERIOD;
    return KEY_EVENT_REPEAT;
}

KeyEvent keys_tick(Keys *keys, KeySet sample)
{
    debounce(keys, sample);
    keys->announced &= keys->closed | keys->remote;

    KeySet fresh = keys->closed & ~keys->announced;
    if (!fresh) return (KeyEvent){time_hold(keys), keys->latest};

    Key key = KEY_NORTH;
    while (!(fresh & KEY_BIT(key))) {
        key++;
    }
    announce(keys, key);
    return (KeyEvent){KEY_EVENT_PRESS, key};
}

void keys_assume_held(Keys *keys, Key key)
{
    keys->earlier[0] |= KEY_BIT(key);
    keys->closed |= KEY_BIT(key);
    keys->announced |= KEY_BIT(key);
}

bool keys_hold_remotely(Keys *keys, Key key)
{
    keys->remote |= KEY_BIT(key);
    if (keys->announced & KEY_BIT(key)) return false;
    announce(keys, key);
    return true;
}

void keys_release_remotely(Keys *keys, KeySet released)
{
    keys->remote &= ~released;
    keys->announced &= keys->closed | keys->remote;
}

void keys_cancel_hold(Keys *keys)
{
    keys->countdown = 0;
}
