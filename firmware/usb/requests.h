/* What each control request means, and the state that the host sets with them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "usb/descriptors.h"

#define REQUESTS_MAX_REPLY DESCRIPTORS_MAX_BYTES
#define REQUESTS_LINE_CODING_BYTES 7

typedef struct {
    uint8_t type;
    uint8_t request;
    uint16_t value;
    uint16_t index;
    uint16_t length;
} Setup;

typedef enum {
    RESPONSE_STALL,
    RESPONSE_ACKNOWLEDGE,
    RESPONSE_SEND,
    RESPONSE_RECEIVE_LINE_CODING,
    RESPONSE_TAKE_ADDRESS,
} ResponseKind;

typedef struct {
    ResponseKind kind;
    uint8_t length; /* of the reply to send */
} Response;

/* After a bus reset. */
void requests_reset(void);

/* May select another endpoint. */
Response requests_answer(const Setup *setup, uint8_t reply[REQUESTS_MAX_REPLY]);

void requests_set_line_coding(const uint8_t coding[REQUESTS_LINE_CODING_BYTES]);

bool requests_is_configured(void);
bool requests_has_dtr(void);

/* Whether DTR has dropped since the last call, however briefly. */
bool requests_take_hang_up(void);
