/* What the keys do and which screen shows. It follows the game by watching it, so it does not
 * matter whether a move came from a key, the infrared link or USB. */
#pragma once

#include "core/flash.h"
#include "game/game.h"
#include "ui/keys.h"
#include "ui/picture.h"

typedef struct {
    uint8_t game_number;
    uint16_t game_revision;
    Phase phase;
    uint8_t ship_count;
    uint8_t answered_count;

    Ship in_hand;
    Cell cursor;
    bool fleet_view;

    /* Announcements are queued, and shown in this order. */
    FlashText result;
    bool impact_due;
    Move impact;
    FlashText verdict;

    uint8_t step; /* of the animation, since the screen last changed */
    uint8_t step_ticks;
    bool stale; /* the picture needs drawing again */
} Ui;

void ui_tick(Ui *ui);

/* Takes in whatever has changed in the game. */
void ui_follow(Ui *ui, const Game *game);

/* Drops the news that has not yet been shown. */
void ui_dismiss_news(Ui *ui);

bool ui_is_scrolling(const Ui *ui);
void ui_press(Ui *ui, Game *game, Key key);
void ui_draw(Ui *ui, const Game *game, Picture *picture);
