/* How the kit describes itself: a CDC-ACM serial port that needs no driver. */
#pragma once

#include <stdint.h>

#define DESCRIPTORS_MAX_BYTES 67
#define DESCRIPTORS_CONFIGURATION_VALUE 1

enum { INTERFACE_CONTROL, INTERFACE_DATA, INTERFACE_COUNT };

/* Returns the length, or 0 if there is no such descriptor. */
uint8_t descriptors_write(uint8_t type, uint8_t index, uint8_t out[DESCRIPTORS_MAX_BYTES]);
