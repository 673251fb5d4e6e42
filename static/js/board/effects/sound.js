// Soft synthesised sound and a short buzz, once they are switched on.
import { onChange, preference } from "../preferences.js";
import { board, on } from "../../live/stage.js";

// Notes in hertz, and vibration in milliseconds.
const CUES = {
  roll: { notes: [392], buzz: [12] },
  hold: { notes: [523, 659], buzz: [15, 60, 15] },
  bust: { notes: [247, 185], buzz: [120] },
  undo: { notes: [330], buzz: [12] },
  win: { notes: [523, 659, 784, 1047], buzz: [40, 60, 40, 60, 120] },
};
const NOTE_SECONDS = 0.11;

let audio;

function sound(frequency, start) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.12, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 2.5 * NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 3 * NOTE_SECONDS);
}

function cue(event) {
  if (!preference("sound") || !CUES[event] || !audio) return;
  CUES[event].notes.forEach((note, index) => sound(note, audio.currentTime + index * NOTE_SECONDS));
  navigator.vibrate?.(CUES[event].buzz);
}

// Browsers only let audio start from a gesture.
function wake() {
  if (preference("sound")) (audio ??= new AudioContext()).resume();
}

for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, wake, true);
onChange("sound", () => cue("hold"));
on("moved", ({ detail }) => cue("undone" in board().dataset ? "undo" : detail.event));
