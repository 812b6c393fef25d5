import { preference } from "../preferences.ts";
import { attempt } from "./messages.ts";

/** What can be heard. All of it is synthesised, so there is nothing to download. */
export type Sound = "miss" | "hit" | "sunk" | "tile" | "word" | "hurry" | "won" | "lost";

const SILENT = 0.001;

let context: AudioContext | undefined;

function fading(audio: AudioContext, volume: number, start: number, seconds: number): GainNode {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(SILENT, start + seconds);
  gain.connect(audio.destination);
  return gain;
}

/** Noise through a filter that closes: high for water, low for an explosion. */
function rush(audio: AudioContext, type: BiquadFilterType, frequency: number, seconds: number): void {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  const filter = new BiquadFilterNode(audio, { type, frequency });
  filter.frequency.exponentialRampToValueAtTime(frequency / 5, audio.currentTime + seconds);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(fading(audio, 0.6, audio.currentTime, seconds));
  source.start();
}

function tune(audio: AudioContext, frequencies: readonly number[], beat: number): void {
  frequencies.forEach((frequency, index) => {
    const start = audio.currentTime + index * beat;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    note.connect(fading(audio, 0.25, start, beat * 3));
    note.start(start);
    note.stop(start + beat * 3);
  });
}

const SOUNDS: Record<Sound, (audio: AudioContext) => void> = {
  miss: (audio) => rush(audio, "bandpass", 2400, 0.45),
  hit: (audio) => rush(audio, "lowpass", 900, 0.7),
  sunk: (audio) => rush(audio, "lowpass", 600, 1.8),
  tile: (audio) => tune(audio, [330], 0.025),
  word: (audio) => tune(audio, [523, 659, 784], 0.08),
  hurry: (audio) => tune(audio, [880, 880], 0.12),
  won: (audio) => tune(audio, [392, 523, 659, 784, 1047], 0.14),
  lost: (audio) => tune(audio, [392, 311, 262], 0.25),
};

/** Plays a sound, if the player has turned sound on. */
export function playSound(sound: Sound | undefined): void {
  if (sound === undefined || preference("sound") === "off") return;
  void attempt(() => {
    context ??= new AudioContext();
    void context.resume();
    SOUNDS[sound](context);
  });
}
