// What this browser remembers of its owner's tastes.

const KEY = "tachiai.settings";

export const LONGEST_LAG_MS = 1000;

const DEFAULTS = { language: "", theme: "", lagMs: 150, hasSound: true, hasVoice: true, isNewcomer: true };

/** @returns {typeof DEFAULTS} */
function read() {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { ...DEFAULTS }; // damaged, or storage is forbidden
  }
}

/** An empty language or theme follows the browser. */
export const settings = read();

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Storage is forbidden or full, so they last until a reload.
  }
}
