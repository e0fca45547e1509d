import { Random } from '../../src/logic/match/random.ts';

/** A sound as a function of time in seconds. */
export type Voice = (time: number) => number;

const RATE = 22_050;
const TAU = 2 * Math.PI;

/** A sine that glides from one pitch towards another. */
export function tone(from: number, to = from, glide = 0.1): Voice {
  return (time) => Math.sin(TAU * (to * time + (from - to) * glide * (1 - Math.exp(-time / glide))));
}

/** Noise with everything above a moving cut-off softened. It must be sampled in order. */
export function noise(cutOff: Voice): Voice {
  const random = Random.fromSeed(1);
  let level = 0;
  return (time) => {
    level += (1 - Math.exp((-TAU * cutOff(time)) / RATE)) * (random.below(2001) / 1000 - 1 - level);
    return level;
  };
}

/** Gives a voice a rise and a dying away. */
export function struck(voice: Voice, decay: number, gain = 1, attack = 0.002): Voice {
  return (time) => gain * voice(time) * Math.min(1, time / attack) * Math.exp(-time / decay);
}

export function after(delay: number, voice: Voice): Voice {
  return (time) => (time < delay ? 0 : voice(time - delay));
}

export function mix(...voices: readonly Voice[]): Voice {
  return (time) => voices.reduce((sum, voice) => sum + voice(time), 0);
}

/** A 16-bit mono WAV file, the one format that every browser decodes. */
export function wav(voice: Voice, seconds: number, peak: number): Buffer {
  const samples = Array.from({ length: Math.round(seconds * RATE) }, (_, index) => {
    const time = index / RATE;
    return voice(time) * Math.min(1, (seconds - time) / 0.02);
  });
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const file = Buffer.alloc(44 + samples.length * 2);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, index) => {
    file.writeInt16LE(Math.round((sample / loudest) * peak * 32_767), 44 + index * 2);
  });
  return file;
}
