#include "core/ticks.h"
#include "tests/check.h"
#include "ui/keys.h"

static Keys keys;

static int count_events(KeySet contacts, int ms, KeyEventKind kind)
{
    int count = 0;
    for (int tick = 0; tick < TICKS(ms); tick++) {
        count += keys_tick(&keys, contacts).kind == kind;
    }
    return count;
}

TEST(keys_pressed_together_are_each_announced)
{
    CHECK(count_events(KEYS_ALL, 30, KEY_EVENT_PRESS) == KEY_COUNT);
}

TEST(a_chattering_contact_does_not_delay_another_key)
{
    int presses = 0;
    for (int tick = 0; tick < KEYS_STEADY_SAMPLES; tick++) {
        KeyEvent event = keys_tick(&keys, KEY_BIT(KEY_PUSH) | (tick % 2) << KEY_EAST);
        presses += event.kind == KEY_EVENT_PRESS && event.key == KEY_PUSH;
    }
    CHECK(presses == 1);
}

TEST(only_directions_repeat)
{
    CHECK(count_events(KEY_BIT(KEY_WEST), 300, KEY_EVENT_REPEAT) == 0);
    CHECK(count_events(KEY_BIT(KEY_WEST), 1100, KEY_EVENT_REPEAT) == 10);
    CHECK(count_events(KEY_BIT(KEY_PUSH), 10000, KEY_EVENT_REPEAT) == 0);
    CHECK(count_events(KEY_BIT(KEY_BUTTON), 10000, KEY_EVENT_REPEAT) == 0);
}

TEST(a_long_hold_is_announced_once)
{
    CHECK(count_events(KEY_BIT(KEY_BUTTON), 2900, KEY_EVENT_LONG_HOLD) == 0);
    CHECK(count_events(KEY_BIT(KEY_BUTTON), 200000, KEY_EVENT_LONG_HOLD) == 1);
}

TEST(a_key_held_both_by_hand_and_remotely_is_one_press)
{
    CHECK(keys_hold_remotely(&keys, KEY_NORTH));
    CHECK(!keys_hold_remotely(&keys, KEY_NORTH));
    CHECK(count_events(KEY_BIT(KEY_NORTH), 50, KEY_EVENT_PRESS) == 0);
    keys_release_remotely(&keys, KEYS_ALL);
    CHECK(count_events(KEY_BIT(KEY_NORTH), 50, KEY_EVENT_PRESS) == 0);
    CHECK(count_events(0, 1000, KEY_EVENT_REPEAT) == 0);
}
