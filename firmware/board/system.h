/* The chip itself: clock, identity and bootloader. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SYSTEM_SERIAL_BYTES 10

/* Call first, with interrupts off. */
void system_init(void);

bool system_was_reset_by_hand(void);

uint8_t system_serial_byte(uint8_t index);

/* A number that is likely to differ from another chip's. */
uint16_t system_seed(void);

void system_enter_bootloader(void) __attribute__((noreturn));
