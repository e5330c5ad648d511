// Staying signed in on this device: a member's token, kept where it outlasts the tab.
import { recall, remember } from "./tab.js";

const KEY = "tachiai.device";

let wantsToStay = false;

/** Where storage is forbidden or full, the login lasts only as long as the tab.
 * @template T @param {(storage: Storage) => T} action */
function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

const keptToken = () => withStorage((storage) => storage.getItem(KEY));
const isThisTabs = () => recall("token") !== null && recall("token") === keptToken();

/** For the next login. @param {boolean} wish */
export const wishToStay = (wish) => (wantsToStay = wish);

/** One that takes the place of a kept token, as after a change of password, is kept too. @param {string} token */
export function takeToken(token) {
  if (wantsToStay || isThisTabs()) withStorage((storage) => storage.setItem(KEY, token));
  wantsToStay = false;
  remember("token", token);
}

/** For a new tab. */
export function adoptKeptToken() {
  const token = keptToken();
  if (token && !recall("token")) remember("token", token);
}

export function dropKeptToken() {
  if (isThisTabs()) withStorage((storage) => storage.removeItem(KEY));
}
