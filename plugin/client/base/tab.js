// What this tab remembers through a drop or a reload, until it signs out. Two tabs can so be two players.

/** @typedef {"token" | "link" | "room" | "watched" | "guest"} Key */

/** @type {Map<string, string>} Stands in where the browser forbids storage, and lasts until a reload. */
const spare = new Map();

/** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
const storage = (() => {
  try {
    // Installed to the home screen it has one window, which the phone closes at will.
    return matchMedia("(display-mode: standalone)").matches ? localStorage : sessionStorage;
  } catch {
    return {
      getItem: (key) => spare.get(key) ?? null,
      setItem: (key, value) => spare.set(key, value),
      removeItem: (key) => spare.delete(key),
    };
  }
})();

/** @param {Key} key */
export const recall = (key) => storage.getItem(`tachiai.${key}`);

/** @param {Key} key @param {string} value */
export const remember = (key, value) => storage.setItem(`tachiai.${key}`, value);

export function forgetAll() {
  for (const key of ["token", "link", "room", "watched", "guest"]) storage.removeItem(`tachiai.${key}`);
}
