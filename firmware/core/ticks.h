/* All timing is counted in ticks of the display scan. */
#pragma once

#define TICK_MS 2
#define TICK_US (TICK_MS * 1000)
#define TICKS(ms) ((ms) / TICK_MS)
