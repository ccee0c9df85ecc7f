/* Control transfers on endpoint 0, a stage at a time, so that no host can hold up the game. */
#pragma once

#include <stdbool.h>

/* At the start, and after every bus reset. */
void control_reset(void);

void control_poll(void);

/* A new address must be live within 2 ms of its status stage, which cannot wait for a tick. */
bool control_is_urgent(void);
