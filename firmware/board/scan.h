/* Timer 1 lights one column of the display each tick and, between columns, reads the keys, which
 * share its pins. A frame takes 10 ms. */
#pragma once

#include "ui/keys.h"
#include "ui/picture.h"

/* Shows the picture from now on, as it changes. Needs interrupts on. */
void scan_start(const Picture *picture);

/* Leaves every LED off. */
void scan_stop(void);

/* Whether a tick has passed that has not yet been taken. */
bool scan_take_tick(void);

/* Sleeps until the next interrupt, unless a tick is already waiting. */
void scan_sleep(void);

/* The keys as last sampled, before debouncing. */
KeySet scan_contacts(void);
