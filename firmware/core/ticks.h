/* All timing is counted in ticks of the display scan. */
#pragma once

#define TICK_MS 2
#define TICKS(ms) ((ms) / TICK_MS)
