/* USART 1 at 2400 baud on a 36 kHz carrier. A byte takes two ticks, so polling keeps up. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void infrared_init(void);
bool infrared_read(uint8_t *byte);
bool infrared_can_write(void);
void infrared_write(uint8_t byte);
