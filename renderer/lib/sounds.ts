export type Sound = 'miss' | 'hit' | 'sunk' | 'win' | 'loss';

/** Starts `at` seconds from now, and slides from one pitch to another as it dies away. */
interface Voice {
  wave: OscillatorType | 'noise';
  from: number;
  to?: number;
  seconds: number;
  volume: number;
  at?: number;
}

const melody = (pitches: number[], step: number): Voice[] =>
  pitches.map((from, index) => ({
    wave: 'triangle',
    from,
    seconds: index === pitches.length - 1 ? 0.6 : 0.25,
    volume: 0.2,
    at: 0.25 + index * step,
  }));

const VOICES: Record<Sound, Voice[]> = {
  miss: [
    { wave: 'sine', from: 260, to: 620, seconds: 0.12, volume: 0.16 },
    { wave: 'noise', from: 2600, to: 700, seconds: 0.25, volume: 0.08, at: 0.03 },
  ],
  hit: [
    { wave: 'sine', from: 150, to: 45, seconds: 0.3, volume: 0.45 },
    { wave: 'noise', from: 1600, to: 120, seconds: 0.35, volume: 0.35 },
  ],
  sunk: [
    { wave: 'sine', from: 120, to: 30, seconds: 0.7, volume: 0.45 },
    { wave: 'noise', from: 2200, to: 60, seconds: 0.8, volume: 0.4 },
    { wave: 'triangle', from: 330, to: 82, seconds: 0.6, volume: 0.12, at: 0.15 },
  ],
  win: melody([392, 523, 659, 784], 0.12),
  loss: melody([392, 311, 262], 0.2),
};

const SILENCE = 0.001;
const REST_AFTER_MS = 3000;

let context: AudioContext | undefined;
let restTimer: ReturnType<typeof setTimeout> | undefined;

function noise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}

function playVoice(
  audio: AudioContext,
  { wave, from, to = from, seconds, volume, at = 0 }: Voice,
): void {
  const start = audio.currentTime + at;
  const end = start + seconds;
  const envelope = new GainNode(audio, { gain: volume });
  envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(SILENCE, end);
  envelope.connect(audio.destination);

  // Noise has no pitch, so the cut-off of a filter slides instead.
  const source =
    wave === 'noise' ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio);
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope);
  source.start(start);
  source.stop(end);
}

/** Gives a running context, which rests again once it has been quiet for a while. */
export function wakeSound(): AudioContext {
  // Safari's default session is muted by an iPhone's silent switch. Other browsers have none.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  const audio = (context ??= new AudioContext());
  void audio.resume();
  // A running context keeps the audio thread busy even in silence.
  clearTimeout(restTimer);
  restTimer = setTimeout(() => void audio.suspend(), REST_AFTER_MS);
  return audio;
}

export function playSound(sound: Sound): void {
  const audio = wakeSound();
  for (const voice of VOICES[sound]) playVoice(audio, voice);
}
