/* Constants kept in program memory, where the compiler has such a thing, to spare RAM. */
#pragma once

#ifdef __FLASH
#define FLASH __flash
#else
#define FLASH
#endif

typedef const FLASH char *FlashText;

#define FLASH_TEXT(literal)                                                                        \
    (__extension__({                                                                               \
        static const FLASH char flash_text[] = literal;                                            \
        &flash_text[0];                                                                            \
    }))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
