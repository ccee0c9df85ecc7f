#include "kit.h"

#include <string.h>

void kit_init(Kit *kit, uint16_t seed)
{
    memset(kit, 0, sizeof *kit);
    link_init(&kit->link, seed);
    game_begin(&kit->game, OPPONENT_INFRARED);
    kit_refresh(kit);
}

void kit_press(Kit *kit, Key key)
{
    if (ui_is_scrolling(&kit->ui)) {
        keys_cancel_hold(&kit->keys);
    } else if (key == KEY_BUTTON && kit->game.phase == PHASE_READY) {
        link_call_again(&kit->link);
    }
    ui_press(&kit->ui, &kit->game, key);
}

static void hold_long(Kit *kit, Key key)
{
    if (key == KEY_BUTTON) {
        game_begin(&kit->game, OPPONENT_INFRARED);
    } else {
        link_give_way(&kit->link);
    }
}

void kit_tick(Kit *kit, KeySet contacts)
{
    ui_tick(&kit->ui);
    ui_follow(&kit->ui, &kit->game);

    KeyEvent event = keys_tick(&kit->keys, contacts);
    if (event.kind == KEY_EVENT_LONG_HOLD) {
        hold_long(kit, event.key);
    } else if (event.kind == KEY_EVENT_PRESS ||
               (event.kind == KEY_EVENT_REPEAT && !ui_is_scrolling(&kit->ui))) {
        kit_press(kit, event.key);
    }
    kit_refresh(kit);
}

void kit_refresh(Kit *kit)
{
    ui_follow(&kit->ui, &kit->game);
    if (!kit->ui.stale) return;

    /* Draw into a copy, because the scan interrupt may show kit->picture at any moment. */
    Picture picture;
    ui_draw(&kit->ui, &kit->game, &picture);
    if (memcmp(&picture, &kit->picture, sizeof picture) == 0) return;
    kit->picture = picture;
    kit->picture_revision++;
}
