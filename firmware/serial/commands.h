/* Carries out one command line. See docs/reference/protocols.md. */
#pragma once

#include "kit.h"

typedef enum {
    OUTCOME_OK,
    /* These succeed too, and leave the terminal something to do. */
    OUTCOME_HELLO,
    OUTCOME_SYNC,
    OUTCOME_BOOTLOADER,
    /* The errors. */
    OUTCOME_UNKNOWN,
    OUTCOME_ARGUMENT,
    OUTCOME_STATE,
    OUTCOME_OVERLONG,
} Outcome;

bool commands_is_hello(const char *line, uint8_t length);

/* A refused command changes nothing. */
Outcome commands_run(Kit *kit, const char *line, uint8_t length);
