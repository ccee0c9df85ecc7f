// How long each state of the pins lasted, from the counts of a timer that belongs to the program.

const FRAME_US = 1000;
/** By timer 1's clock select bits, at 8 MHz. With the others it is stopped, or counts a pin. */
const US_PER_COUNT = [undefined, 1 / 8, 1, 8, 32, 128];
/** Reported in place of those bits when the agent reads both timers. Timer 1 then counts 32 µs. */
export const BOTH_TIMERS_CLOCK = 7;
const COARSE_US = 32;
/** One count of the slowest clock spans up to 256 µs, and short pulses are commoner than long. */
const LONGEST_ONE_COUNT_US = 113;
/** A state lasts at least as long as the interrupt that records it, however coarse the timer. */
const SHORTEST_US = 10;
/** The share of a frame by which another of the agent's interrupts can hold up its start. */
const FRAME_JITTER = 0.04;
const [BYTE_RANGE, COUNTER_RANGE] = [0x100, 0x10000];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * A program may restart its timer, and the counts then hide how far it had got. But the frame's
 * length is known, so the time that the other steps leave over belongs to the restarts.
 */
function countsBetween(counts: number[], perFrame: number): number[] | null {
  const changes = counts.slice(1).map((count, index) => count - (counts[index] ?? 0));
  const steps = changes.map((change) => (change + COUNTER_RANGE) % COUNTER_RANGE);
  // An interrupt can hold up the start of a frame, so this allows for a long one or a short one.
  const [least, most] = [perFrame / 2, 2 * perFrame];
  const restarts = steps.flatMap((step, index) => (step > most ? [index] : []));
  if (restarts.length === 0) {
    if (sum(steps) >= least) return steps;
    // It restarted, and then passed the count that it had before.
    restarts.push(counts.lastIndexOf(Math.min(...counts.slice(1))) - 1);
  }
  const countsDown = restarts.length > 1 && restarts.some((at) => (counts[at + 1] ?? 0) > most);
  if (countsDown) return null;

  const seen = steps.map((step, index) =>
    restarts.includes(index) ? (changes[index] ?? 0) : step,
  );
  const top = (perFrame - sum(seen)) / restarts.length;
  return seen.map((step, index) => (restarts.includes(index) ? step + top : step));
}

/** The steps of an 8-bit timer that runs freely, as timer 0 does for the agent. Null for any other. */
function stepsOfByteTimer(counts: number[], perFrame: number): number[] | null {
  const steps = counts.slice(1).map((count, index) => (count - (counts[index] ?? 0)) & 0xff);
  const fitsFrame = Math.abs(sum(steps) - perFrame) <= FRAME_JITTER * perFrame;
  return fitsFrame && counts.every((count) => count <= 0xff) ? steps : null;
}

/**
 * Each count has timer 0's microseconds in its low byte, and timer 1's low byte above that. Timer 1
 * says how often timer 0 wrapped in a step. If it was restarted, that step has what the frame lacks.
 */
function microsecondsByBothTimers(counts: number[]): number[] | null {
  const steps = counts.slice(1).map((count, index) => {
    const before = counts[index] ?? 0;
    const fine = (count - before) & 0xff;
    const coarse = (((count >> 8) - (before >> 8)) & 0xff) * COARSE_US;
    const us = fine + BYTE_RANGE * Math.max(0, Math.round((coarse - fine) / BYTE_RANGE));
    const isRestart = coarse > 2 * FRAME_US || Math.abs(us - coarse) > 1.5 * COARSE_US;
    return { us: isRestart ? fine : us, isRestart };
  });
  const wrapsLacking = Math.round((FRAME_US - sum(steps.map(({ us }) => us))) / BYTE_RANGE);
  if (wrapsLacking === 0) return steps.map(({ us }) => us);
  if (wrapsLacking < 0 || steps.filter(({ isRestart }) => isRestart).length !== 1) return null;
  return steps.map(({ us, isRestart }) => us + (isRestart ? BYTE_RANGE * wrapsLacking : 0));
}

function microsecondsByOneTimer(counts: number[], timerClock: number): number[] | null {
  const usPerCount = US_PER_COUNT[timerClock];
  if (!usPerCount) return null;
  const perFrame = FRAME_US / usPerCount;
  const steps = stepsOfByteTimer(counts, perFrame) ?? countsBetween(counts, perFrame);
  const toUs = (step: number): number =>
    step === 1 ? Math.min(usPerCount, LONGEST_ONE_COUNT_US) : step * usPerCount;
  return steps && steps.map((step) => Math.max(SHORTEST_US, toUs(step)));
}

/**
 * Takes the counts from the start of one frame to the start of the next, and gives the share of the
 * frame between each and the one after it. Null if the timer cannot tell.
 */
export function sharesOfFrame(counts: number[], timerClock: number): number[] | null {
  if (counts.length === 2) return [1];
  const durations =
    timerClock === BOTH_TIMERS_CLOCK
      ? microsecondsByBothTimers(counts)
      : microsecondsByOneTimer(counts, timerClock);
  const total = sum(durations ?? []);
  return durations && durations.map((duration) => duration / total);
}
