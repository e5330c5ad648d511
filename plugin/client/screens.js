// The screens that are loaded only when the address names them, by the key that names each: #player=alice.
import { onDemand } from "./base/demand.js";
import { ratingsScreen } from "./lobby/ratings.js";
import { loadAllWords } from "./base/words.js";
import { aboutScreen } from "./site/about.js";

/** @typedef {(visit: import("./visit.js").Visit, place: URLSearchParams) => Promise<HTMLElement>} Screen */

/** @type {Record<string, Screen>} */
const SCREENS = {
  player: async ({ server, lobby }, place) =>
    (await import("./lobby/profile.js")).profileScreen(server, place.get("player") ?? "", lobby.self),
  ratings: ({ server }) => ratingsScreen(server.query),
  seat: async (visit, place) => (await import("./lobby/seat.js")).seatScreen(visit, place.get("seat") ?? ""),
  lesson: async (visit) => (await import("./lesson/lesson.js")).lessonScreen(visit),
  case: async (visit, place) =>
    (await import("./admin/panel.js")).caseScreen(
      visit.server,
      Number(place.get("case")),
      visit.lobby.self,
      () => visit.route(),
    ),
  cases: async ({ server }) => (await import("./admin/panel.js")).casesScreen(server),
  admin: async (visit, place) => (await import("./admin/console.js")).drawConsole(visit, place),
  mygames: async (visit) => (await import("./slow/screen.js")).myGamesScreen(visit),
  about: async () => aboutScreen(),
  studies: ({ studies }, place) => studies.screenFor(place),
  study: ({ studies }, place) => studies.screenFor(place),
  review: ({ studies }, place) => studies.screenFor(place),
  try: ({ studies }, place) => studies.screenFor(place),
  event: async ({ tournaments }, place) => tournaments.screenFor(place),
  events: async ({ tournaments }, place) => tournaments.screenFor(place),
};

/** Nothing, if the address names none of them. @param {import("./visit.js").Visit} visit
 * @param {URLSearchParams} place */
export function screenFor(visit, place) {
  const key = Object.keys(SCREENS).find((each) => place.has(each));
  if (!key) return undefined;
  return onDemand(Promise.resolve(loadAllWords()).then(() => SCREENS[key](visit, place)));
}
