#include "link/frame.h"

#define SYMBOL_BITS 6
#define SYMBOL_MASK 0x3f
#define SYMBOL_MARK 0xc0

#define HEADER_HELLO 0x20
#define HEADER_ASKS 0x10
#define HEADER_HIT 0x08
#define HEADER_STAGE_SHIFT 2
#define HEADER_FIELD_MASK 0x03

#define PREFIX_SYMBOLS 2 /* the header and the tag */
#define AGE_SYMBOLS 4
#define CRC_SYMBOLS 3
#define CRC_MASK 0x3ffffUL
#define CRC_TOP_BIT 0x20000UL
/* The generator of the (63, 45) BCH code, which catches any six flipped bits. */
#define CRC_POLYNOMIAL 0x382cfUL

static uint32_t crc_of(const uint8_t *symbols, uint8_t length)
{
    uint32_t crc = CRC_MASK;
    for (uint8_t i = 0; i < length; i++) {
        for (uint8_t bit = 1 << (SYMBOL_BITS - 1); bit; bit >>= 1) {
            if (symbols[i] & bit) crc ^= CRC_TOP_BIT;
            crc = crc & CRC_TOP_BIT ? crc << 1 ^ CRC_POLYNOMIAL : crc << 1;
        }
    }
    return crc & CRC_MASK;
}

/* Numbers go most significant symbol first. */
static uint8_t *put_number(uint8_t *symbols, uint32_t number, uint8_t count)
{
    for (uint8_t i = count; i > 0; i--) {
        symbols[i - 1] = SYMBOL_MARK | (number & SYMBOL_MASK);
        number >>= SYMBOL_BITS;
    }
    return symbols + count;
}

static uint32_t get_number(const uint8_t *symbols, uint8_t count)
{
    uint32_t number = 0;
    for (uint8_t i = 0; i < count; i++) {
        number = number << SYMBOL_BITS | (symbols[i] & SYMBOL_MASK);
    }
    return number;
}

static uint8_t header_of(const Frame *frame)
{
    uint8_t header = frame->asks ? HEADER_ASKS : 0;
    if (frame->kind == FRAME_HELLO) {
        return header | HEADER_HELLO | frame->hello.stage << HEADER_STAGE_SHIFT |
               frame->hello.first;
    }
    return header | (frame->play.hit ? HEADER_HIT : 0) | frame->play.count;
}

static Stage stage_in(uint8_t header)
{
    return header >> HEADER_STAGE_SHIFT & HEADER_FIELD_MASK;
}

/* Each byte saved makes a frame a third more likely to cross a poor link. */
static uint8_t payload_symbols(uint8_t header)
{
    if (!(header & HEADER_HELLO)) return 1;
    return stage_in(header) == STAGE_READY ? AGE_SYMBOLS : 0;
}

uint8_t frame_encode(const Frame *frame, uint8_t bytes[FRAME_MAX_BYTES])
{
    uint8_t header = header_of(frame);
    uint32_t payload = frame->kind == FRAME_HELLO ? frame->hello.age : frame->play.cell;
    uint8_t *end = put_number(bytes, header, 1);
    end = put_number(end, frame->tag, 1);
    end = put_number(end, payload, payload_symbols(header));
    end = put_number(end, crc_of(bytes, end - bytes), CRC_SYMBOLS);
    return end - bytes;
}

bool frame_decode(Frame *frame, const uint8_t *symbols, uint8_t length)
{
    uint8_t header = symbols[0];
    uint8_t body = PREFIX_SYMBOLS + payload_symbols(header);
    if (length != body + CRC_SYMBOLS) return false;
    if (crc_of(symbols, body) != get_number(symbols + body, CRC_SYMBOLS)) return false;

    uint32_t payload = get_number(symbols + PREFIX_SYMBOLS, payload_symbols(header));
    frame->asks = header & HEADER_ASKS;
    frame->tag = get_number(symbols + 1, 1);
    if (header & HEADER_HELLO) {
        frame->kind = FRAME_HELLO;
        frame->hello = (Hello){stage_in(header), header & HEADER_FIELD_MASK, payload};
        return frame->hello.stage <= STAGE_SETTLED && frame->hello.first <= PARTY_THEM;
    }
    frame->kind = FRAME_PLAY;
    frame->play = (Play){header % FRAME_COUNT_MODULUS, header & HEADER_HIT, payload};
    return true;
}
