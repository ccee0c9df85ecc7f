/* A USB serial port. It is polled, uses no interrupts, and nothing in it ever waits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void usb_init(void);

/* Leaves the bus. */
void usb_stop(void);

/* Call every tick, and without pause while usb_is_urgent. */
void usb_poll(void);
bool usb_is_urgent(void);

/* Whether the port has been closed since the last call, even if it is open again. */
bool usb_take_hang_up(void);

/* Bytes sent to a closed port are dropped. */
bool usb_read(char *byte);

bool usb_can_send(void);

/* Fewer than 64 bytes, since a full packet would need an empty one after it. */
void usb_send(const char *packet, uint8_t length);
