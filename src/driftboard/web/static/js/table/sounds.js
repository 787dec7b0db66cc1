/** Quiet sounds, made from tones and noise, and the switch that mutes them. */

import { byId, on } from "../dom.js";
import { preference } from "../keyring.js";

const VOLUME = 0.12;
const SILENT = 0.001;
const SHORTEST_GAP = 70; // milliseconds between two of one sound

/** @typedef {{ wave: OscillatorType | "noise", pitch: number, to?: number, seconds: number, after?: number }} Voice */

/** @type {(pitches: number[], gap: number, voice: Omit<Voice, "pitch">) => Voice[]} */
const inTurn = (pitches, gap, voice) => pitches.map((pitch, n) => ({ ...voice, pitch, after: n * gap }));

/** @type {Record<string, Voice[]>} by the names in drawing/cues.py */
const SOUNDS = {
  place: [
    { wave: "sine", pitch: 240, to: 110, seconds: 0.1 },
    { wave: "noise", pitch: 1400, seconds: 0.04 },
  ],
  coin: inTurn([1320, 1760], 0.06, { wave: "sine", seconds: 0.16 }),
  card: [{ wave: "noise", pitch: 1800, to: 4200, seconds: 0.12 }],
  dice: inTurn([1500, 2100, 1300, 2400, 1700], 0.07, { wave: "noise", seconds: 0.04 }),
  crack: inTurn([3600, 2400, 4200, 500], 0.045, { wave: "noise", seconds: 0.14 }),
  whistle: inTurn([523, 659, 784], 0, { wave: "triangle", seconds: 0.45 }),
  splash: [{ wave: "noise", pitch: 1100, to: 300, seconds: 0.45 }],
  chime: inTurn([784, 988, 1319], 0.08, { wave: "sine", seconds: 0.35 }),
  whoosh: [{ wave: "noise", pitch: 250, to: 1200, seconds: 0.7 }],
  loss: inTurn([330, 247], 0.12, { wave: "triangle", seconds: 0.22 }),
  turn: inTurn([659, 880], 0.1, { wave: "sine", seconds: 0.3 }),
};

/** @type {AudioContext | null} browsers allow one only after the user has done something */
let context = null;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

const muted = () => Boolean(preference("muted"));

/** @param {AudioContext} audio @param {Voice} voice @returns {[AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode]} */
function source(audio, { wave, seconds }) {
  if (wave !== "noise") {
    const tone = new OscillatorNode(audio, { type: wave });
    return [tone, tone];
  }
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, n, samples) => (samples[n] = Math.random() * 2 - 1));
  const [noise, band] = [
    new AudioBufferSourceNode(audio, { buffer }),
    new BiquadFilterNode(audio, { type: "bandpass" }),
  ];
  noise.connect(band);
  return [noise, band];
}

/** @param {string} name */
export function sound(name) {
  const now = performance.now();
  if (!context || muted() || !(name in SOUNDS) || now - (lastPlayed.get(name) ?? -Infinity) < SHORTEST_GAP) return;
  lastPlayed.set(name, now);
  for (const voice of SOUNDS[name]) {
    const start = context.currentTime + (voice.after ?? 0);
    const end = start + voice.seconds;
    const [player, pitched] = source(context, voice);
    const level = context.createGain();
    pitched.frequency.setValueAtTime(voice.pitch, start).exponentialRampToValueAtTime(voice.to ?? voice.pitch, end);
    level.gain.setValueAtTime(SILENT, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    level.gain.exponentialRampToValueAtTime(SILENT, end);
    pitched.connect(level).connect(context.destination);
    player.start(start);
    player.stop(end);
  }
}

/** @param {import("./session.js").Session} session */
export function showSounds(session) {
  const showSwitch = () => byId("sound").setAttribute("aria-pressed", String(!muted()));
  const wake = () => {
    if (muted() || !("AudioContext" in window)) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {}); // there may be no speaker
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wake);
  on("sound", "click", () => {
    preference("muted", muted() ? "" : "yes");
    showSwitch();
    wake();
    sound("chime");
  });
  showSwitch();
  let waited = false;
  session.watchers.push((scene) => {
    if (session.step !== null) return;
    if (scene.acting && waited) sound("turn");
    waited = !scene.acting;
  });
}
