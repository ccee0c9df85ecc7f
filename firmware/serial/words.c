#include "serial/words.h"

const FLASH char WORDS_KEY[] = "north south east west push button";
const FLASH char WORDS_OPPONENT[] = "ir app";
const FLASH char WORDS_PARTY[] = "- me them";
const FLASH char WORDS_PHASE[] = "placing ready aiming firing waiting won lost abandoned";
const FLASH char WORDS_ANSWER[] = "miss hit";

typedef struct {
    const char *letters;
    uint8_t length;
} Word;

static Word next_word(Reader *reader)
{
    while (reader->next < reader->end && *reader->next == ' ') {
        reader->next++;
    }
    Word word = {reader->next, 0};
    for (; reader->next < reader->end && *reader->next != ' '; reader->next++) {
        word.length++;
    }
    return word;
}

static uint8_t fail(Reader *reader)
{
    reader->failed = true;
    return 0;
}

static bool ends_entry(char letter)
{
    return letter == ' ' || letter == '\0';
}

static FlashText next_entry(FlashText entry)
{
    while (!ends_entry(*entry)) {
        entry++;
    }
    return *entry == ' ' ? entry + 1 : entry;
}

static bool matches(Word word, FlashText entry)
{
    for (uint8_t i = 0; i < word.length; i++) {
        if (ends_entry(entry[i]) || entry[i] != word.letters[i]) return false;
    }
    return ends_entry(entry[word.length]);
}

uint8_t words_read_choice(Reader *reader, FlashText vocabulary)
{
    Word word = next_word(reader);
    uint8_t choice = 0;
    for (FlashText entry = vocabulary; *entry; entry = next_entry(entry), choice++) {
        if (matches(word, entry)) return choice;
    }
    return fail(reader);
}

uint8_t words_read_number(Reader *reader)
{
    Word word = next_word(reader);
    if (word.length == 0) return fail(reader);
    uint8_t number = 0;
    for (uint8_t i = 0; i < word.length; i++) {
        uint8_t digit = word.letters[i] - '0';
        if (digit > 9) return fail(reader);
        /* Saturating keeps a huge number from wrapping round to a valid one. */
        uint16_t grown = number * 10 + digit;
        number = grown < UINT8_MAX ? grown : UINT8_MAX;
    }
    return number;
}

static Cell parse_cell(Reader *reader, const char *letters)
{
    uint8_t column = letters[0] - 'A';
    uint8_t row = letters[1] - '1';
    return column < GRID_COLUMNS && row < GRID_ROWS ? grid_cell(row, column) : fail(reader);
}

Cell words_read_cell(Reader *reader)
{
    Word word = next_word(reader);
    return word.length == 2 ? parse_cell(reader, word.letters) : fail(reader);
}

Ship words_read_ship(Reader *reader, uint8_t length)
{
    Word word = next_word(reader);
    if (word.length != 3 || (word.letters[2] != 'H' && word.letters[2] != 'V')) {
        return (Ship){.origin = fail(reader)};
    }
    return (Ship){parse_cell(reader, word.letters), length, word.letters[2] == 'V'};
}

bool words_read_end(Reader *reader)
{
    return !reader->failed && next_word(reader).length == 0;
}

static char *end_word(char *out)
{
    *out = ' ';
    return out + 1;
}

char *words_write(char *out, FlashText text)
{
    while (*text) {
        *out++ = *text++;
    }
    return end_word(out);
}

char *words_write_choice(char *out, FlashText vocabulary, uint8_t choice)
{
    FlashText entry = vocabulary;
    for (; choice > 0; choice--) {
        entry = next_entry(entry);
    }
    while (!ends_entry(*entry)) {
        *out++ = *entry++;
    }
    return end_word(out);
}

/* By subtraction, since the chip has no divider and a line must fit well within a tick. */
char *words_write_number(char *out, uint32_t number)
{
    static const FLASH uint32_t POWERS_OF_TEN[] = {
        1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000,
    };
    uint8_t digits = 1;
    while (digits < COUNT_OF(POWERS_OF_TEN) && number >= POWERS_OF_TEN[digits]) {
        digits++;
    }
    while (digits > 0) {
        uint32_t power = POWERS_OF_TEN[--digits];
        char digit = '0';
        for (; number >= power; number -= power) {
            digit++;
        }
        *out++ = digit;
    }
    return end_word(out);
}

static char *spell_cell(char *out, Cell cell)
{
    *out++ = 'A' + grid_column(cell);
    *out++ = '1' + grid_row(cell);
    return out;
}

char *words_write_cell(char *out, Cell cell)
{
    return end_word(spell_cell(out, cell));
}

char *words_write_ship(char *out, Ship ship)
{
    out = spell_cell(out, ship.origin);
    *out++ = ship.vertical ? 'V' : 'H';
    return end_word(out);
}

char *words_end_line(char *out)
{
    out[-1] = '\n';
    return out;
}
