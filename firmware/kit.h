/* Everything that the kit does, with no hardware in it: main.c connects it to the board. */
#pragma once

#include "link/link.h"
#include "ui/ui.h"

typedef struct {
    Game game;
    Link link;
    Keys keys;
    Ui ui;
    Picture picture;
    uint16_t picture_revision;
} Kit;

void kit_init(Kit *kit, uint16_t seed);

/* Call once a tick, after the link has had its turn. */
void kit_tick(Kit *kit, KeySet contacts);

void kit_press(Kit *kit, Key key);

/* Brings the picture up to date with the game. */
void kit_refresh(Kit *kit);
