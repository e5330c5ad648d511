// What the page says and sounds. The sounds are computed, so there is nothing to load.
import { site } from "./site.js";
import { settings } from "./stored.js";
import { language } from "./words.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page sound only after it has been touched, and then also in the background.
for (const gesture of ["pointerup", "keydown"])
  addEventListener(gesture, () => settings.hasSound && (audio ??= new AudioContext()).resume(), true);

/** @param {number} hertz @param {number} loudness @param {number} lengthS */
function ring(hertz, loudness, lengthS, delayS = 0) {
  if (!settings.hasSound || audio?.state !== "running") return;
  const startS = audio.currentTime + delayS;
  const [tone, volume] = [new OscillatorNode(audio, { frequency: hertz }), new GainNode(audio)];
  volume.gain.setValueAtTime(loudness, startS).exponentialRampToValueAtTime(0.001, startS + lengthS);
  tone.connect(volume).connect(audio.destination);
  tone.start(startS);
  tone.stop(startS + lengthS);
}

/** A stone on wood: a dull body, and a sharp edge that dies at once. */
export function clack() {
  ring(420, 0.25, 0.07);
  ring(1150, 0.25, 0.045);
  ring(2630, 0.2, 0.025);
  ring(4700, 0.1, 0.012);
}

/** Cuts off what was being said, since a late count is worse than none. @param {string} text */
export function speak(text) {
  if (!settings.hasVoice || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language, rate: 1.1 }));
}

/** Fetches a player who may be looking elsewhere. It uses no timer, which a hidden tab would put off.
 * @param {string} text */
export function summon(text) {
  ring(660, 0.3, 0.7);
  ring(880, 0.3, 1.1, 0.22);
  speak(text);
  if (!document.hidden || window.Notification?.permission !== "granted") return;
  try {
    new Notification(site.name, { body: text, tag: "call" }).onclick = () => focus();
  } catch {
    // Phones allow notifications only to a service worker.
  }
}
