#include "usb/control.h"

#include "usb/endpoints.h"
#include "usb/requests.h"

typedef enum {
    STAGE_IDLE,
    STAGE_DATA_IN,
    STAGE_DATA_OUT,
    STAGE_STATUS_IN,
    STAGE_ADDRESS_STATUS_IN,
    STAGE_ADDRESS_ENABLE,
} Stage;

static Stage stage;
static uint8_t data[REQUESTS_MAX_REPLY];
static uint8_t data_length;
static uint8_t data_sent;
static bool host_expects_more; /* so only a short packet, even an empty one, ends the reply */

void control_reset(void)
{
    stage = STAGE_IDLE;
    UDADDR = 0;
    requests_reset();
    endpoints_open_control();
}

static void read_bytes(void *destination, uint8_t count)
{
    for (uint8_t *byte = destination; count > 0; count--) {
        *byte++ = UEDATX;
    }
}

static void begin_reply(uint8_t length, uint16_t wanted)
{
    host_expects_more = length < wanted;
    data_length = host_expects_more ? length : wanted;
    data_sent = 0;
    stage = STAGE_DATA_IN;
}

/* A setup packet cancels any transfer before it. */
static void begin_transfer(void)
{
    Setup setup;
    read_bytes(&setup, sizeof setup);
    /* The last transfer's status packet may have arrived since the last poll. */
    endpoints_clear_flags(_BV(RXSTPI) | _BV(RXOUTI));

    Response response = requests_answer(&setup, data);
    UENUM = ENDPOINT_CONTROL;
    switch (response.kind) {
    case RESPONSE_STALL:
        UECONX = _BV(STALLRQ) | _BV(EPEN);
        stage = STAGE_IDLE;
        break;
    case RESPONSE_ACKNOWLEDGE:
        stage = STAGE_STATUS_IN;
        break;
    case RESPONSE_SEND:
        begin_reply(response.length, setup.length);
        break;
    case RESPONSE_RECEIVE_LINE_CODING:
        stage = STAGE_DATA_OUT;
        break;
    case RESPONSE_TAKE_ADDRESS:
        /* Stored now, but enabled only once the status stage has ended at the old address. */
        UDADDR = setup.value;
        stage = STAGE_ADDRESS_STATUS_IN;
        break;
    }
}

static void send_reply_packet(void)
{
    uint8_t count = 0;
    for (; count < ENDPOINT_CONTROL_BYTES && data_sent < data_length; count++) {
        UEDATX = data[data_sent++];
    }
    endpoints_clear_flags(_BV(TXINI));
    bool is_short = count < ENDPOINT_CONTROL_BYTES;
    if (is_short || (data_sent == data_length && !host_expects_more)) stage = STAGE_IDLE;
}

/* Either our data, or the host's status packet, with which it may also cut a reply short. */
static void take_out_packet(void)
{
    if (stage == STAGE_DATA_OUT) {
        read_bytes(data, REQUESTS_LINE_CODING_BYTES);
        requests_set_line_coding(data);
        stage = STAGE_STATUS_IN;
    } else {
        stage = STAGE_IDLE;
    }
    endpoints_clear_flags(_BV(RXOUTI));
}

static void use_free_bank(void)
{
    if (stage == STAGE_DATA_IN) {
        send_reply_packet();
    } else if (stage == STAGE_STATUS_IN || stage == STAGE_ADDRESS_STATUS_IN) {
        endpoints_clear_flags(_BV(TXINI));
        stage = stage == STAGE_STATUS_IN ? STAGE_IDLE : STAGE_ADDRESS_ENABLE;
    } else if (stage == STAGE_ADDRESS_ENABLE) {
        UDADDR |= _BV(ADDEN);
        stage = STAGE_IDLE;
    }
}

void control_poll(void)
{
    UENUM = ENDPOINT_CONTROL;
    uint8_t flags = UEINTX;
    if (flags & _BV(RXSTPI)) {
        begin_transfer();
    } else if (flags & _BV(RXOUTI)) {
        take_out_packet();
    }
    if ((UEINTX & (_BV(TXINI) | _BV(RXOUTI) | _BV(RXSTPI))) == _BV(TXINI)) use_free_bank();
}

bool control_is_urgent(void)
{
    return stage == STAGE_ADDRESS_ENABLE;
}
