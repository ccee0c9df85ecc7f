#include "usb/descriptors.h"

#include "board/system.h"
#include "core/flash.h"
#include "core/version.h"
#include "usb/endpoints.h"

/* WARNING: the default USB_VID and USB_PID, 1209:0001, are pid.codes' test ID. It is not unique,
 * and must not be used on a device that is distributed. Set another in the Makefile. */

enum {
    TYPE_DEVICE = 1,
    TYPE_CONFIGURATION = 2,
    TYPE_STRING = 3,
    TYPE_INTERFACE = 4,
    TYPE_ENDPOINT = 5,
    TYPE_CLASS_INTERFACE = 0x24,
};

enum { STRING_LANGUAGES, STRING_MANUFACTURER, STRING_PRODUCT, STRING_SERIAL, STRING_NONE = 0 };
enum { CDC_HEADER = 0, CDC_CALL_MANAGEMENT = 1, CDC_ACM = 2, CDC_UNION = 6 };
enum { TRANSFER_BULK = 2, TRANSFER_INTERRUPT = 3 };

#define CLASS_CDC 0x02
#define CLASS_CDC_DATA 0x0a
#define SUBCLASS_ACM 0x02
/* Not 1, which would invite ModemManager to send AT commands. */
#define PROTOCOL_NONE 0x00
#define ACM_HAS_LINE_REQUESTS 0x02
#define BUS_POWERED 0x80
#define MAX_POWER_MA 200
#define US_ENGLISH 0x0409

#define WORD(value) ((value)&0xff), ((value) >> 8)

// clang-format off
static const FLASH uint8_t DEVICE[] = {
    18, TYPE_DEVICE, WORD(0x0200),
    CLASS_CDC, SUBCLASS_ACM, PROTOCOL_NONE, /* Windows picks its driver from these */
    ENDPOINT_CONTROL_BYTES,
    WORD(USB_VID), WORD(USB_PID), WORD(FIRMWARE_VERSION_BCD),
    STRING_MANUFACTURER, STRING_PRODUCT, STRING_SERIAL,
    1, /* configuration */
};

/* An interface lists its number, alternate setting and count of endpoints; an endpoint ends with
 * its polling interval in milliseconds. */
static const FLASH uint8_t CONFIGURATION[] = {
    9, TYPE_CONFIGURATION, WORD(DESCRIPTORS_MAX_BYTES), INTERFACE_COUNT,
       DESCRIPTORS_CONFIGURATION_VALUE, STRING_NONE, BUS_POWERED, MAX_POWER_MA / 2,

    9, TYPE_INTERFACE, INTERFACE_CONTROL, 0, 1, CLASS_CDC, SUBCLASS_ACM, PROTOCOL_NONE, STRING_NONE,
    5, TYPE_CLASS_INTERFACE, CDC_HEADER, WORD(0x0110),
    5, TYPE_CLASS_INTERFACE, CDC_CALL_MANAGEMENT, 0, INTERFACE_DATA,
    4, TYPE_CLASS_INTERFACE, CDC_ACM, ACM_HAS_LINE_REQUESTS,
    5, TYPE_CLASS_INTERFACE, CDC_UNION, INTERFACE_CONTROL, INTERFACE_DATA,
    7, TYPE_ENDPOINT, ENDPOINT_ADDRESS_IN | ENDPOINT_NOTIFY, TRANSFER_INTERRUPT,
       WORD(ENDPOINT_NOTIFY_BYTES), 255,

    9, TYPE_INTERFACE, INTERFACE_DATA, 0, 2, CLASS_CDC_DATA, 0, PROTOCOL_NONE, STRING_NONE,
    7, TYPE_ENDPOINT, ENDPOINT_RECEIVE, TRANSFER_BULK, WORD(ENDPOINT_RECEIVE_BYTES), 0,
    7, TYPE_ENDPOINT, ENDPOINT_ADDRESS_IN | ENDPOINT_SEND, TRANSFER_BULK,
       WORD(ENDPOINT_SEND_BYTES), 0,
};
// clang-format on

_Static_assert(sizeof CONFIGURATION == DESCRIPTORS_MAX_BYTES, "the total length is wrong");

static const FLASH uint8_t LANGUAGES[] = {4, TYPE_STRING, WORD(US_ENGLISH)};

static uint8_t copy(uint8_t *out, const FLASH uint8_t *descriptor, uint8_t length)
{
    for (uint8_t i = 0; i < length; i++) {
        out[i] = descriptor[i];
    }
    return length;
}

/* Strings are UTF-16, and begin with their length. */
static void append_letter(uint8_t *string, char letter)
{
    string[string[0]++] = letter;
    string[string[0]++] = 0;
}

static uint8_t write_string(uint8_t *out, FlashText text)
{
    out[0] = 2;
    out[1] = TYPE_STRING;
    while (*text) {
        append_letter(out, *text++);
    }
    return out[0];
}

static uint8_t write_serial_number(uint8_t *out)
{
    FlashText digits = FLASH_TEXT("0123456789ABCDEF");
    write_string(out, FLASH_TEXT("FKB-"));
    for (uint8_t i = 0; i < SYSTEM_SERIAL_BYTES; i++) {
        uint8_t byte = system_serial_byte(i);
        append_letter(out, digits[byte >> 4]);
        append_letter(out, digits[byte & 0x0f]);
    }
    return out[0];
}

uint8_t descriptors_write(uint8_t type, uint8_t index, uint8_t out[DESCRIPTORS_MAX_BYTES])
{
    if (type == TYPE_DEVICE) return copy(out, DEVICE, sizeof DEVICE);
    if (type == TYPE_CONFIGURATION && index == 0) {
        return copy(out, CONFIGURATION, sizeof CONFIGURATION);
    }
    if (type != TYPE_STRING) return 0;

    switch (index) {
    case STRING_LANGUAGES:
        return copy(out, LANGUAGES, sizeof LANGUAGES);
    case STRING_MANUFACTURER:
        return write_string(out, FLASH_TEXT("Funkit Battleships project"));
    case STRING_PRODUCT:
        return write_string(out, FLASH_TEXT("Funkit Battleships"));
    case STRING_SERIAL:
        return write_serial_number(out);
    default:
        return 0;
    }
}
