/* Enumerates the kit, asking of it what the built-in serial drivers of Linux and Windows ask. */
#ifndef CDC_H
#define CDC_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint16_t vendor;
    uint16_t product;
    char serial_number[128];
    uint8_t control_interface;
    uint8_t in_endpoint;
    uint8_t out_endpoint;
    uint8_t out_size;
} cdc_port_t;

cdc_port_t cdc_enumerate(void);

/* What opening and closing the port do. */
void cdc_set_dtr(const cdc_port_t *port, bool high);

#endif
