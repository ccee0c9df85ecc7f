/* The demands of the real USB controller that simavr lets pass. Breaking one ends the run. */
#ifndef STRICT_H
#define STRICT_H

#include <stdint.h>

void strict_watch(void);

/* Undoes what a real bus reset undoes, and simavr's does not. */
void strict_bus_reset(void);

/* Could the real chip answer a token sent to this address just now? */
void strict_require_listening(uint8_t address);

/* Is the endpoint set up as its descriptor says? */
void strict_require_endpoint(uint8_t endpoint_address, uint8_t type, unsigned size);

#endif
