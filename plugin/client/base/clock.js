// The server's clocks, carried forward between its messages. It alone decides when time is up.

/** @typedef {import("./protocol.js").Clock} Clock */
/** @typedef {import("./protocol.js").Time} Time */
/** @typedef {import("./protocol.js").Timing} Timing */

/** @param {number} leftMs @param {number} elapsedMs */
const less = (leftMs, elapsedMs) => Math.max(0, leftMs - elapsedMs);

/** @param {Time} time @param {Clock} clock @param {number} elapsedMs @returns {Clock} */
function think(time, clock, elapsedMs) {
  const main_ms = less(clock.main_ms, elapsedMs);
  let { period_ms, reserves } = clock;
  let overMs = less(elapsedMs, clock.main_ms);
  for (; !main_ms && overMs >= period_ms && reserves > 0; reserves--) {
    overMs -= period_ms;
    period_ms = time.system === "nhk" ? time.extra_ms : time.period_ms;
  }
  return { ...clock, main_ms, period_ms: less(period_ms, overMs), reserves };
}

/** @param {Clock} clock @param {number} elapsedMs @returns {Clock} */
function stayAway(clock, elapsedMs) {
  if (!clock.away) return clock;
  const allowance_ms = less(clock.allowance_ms, less(elapsedMs, clock.excused_ms));
  return { ...clock, excused_ms: less(clock.excused_ms, elapsedMs), allowance_ms };
}

/** @param {Time} time @param {Timing} timing @param {number} elapsedMs @returns {Timing} */
export function timingAfter(time, timing, elapsedMs) {
  const guard_ms = less(timing.guard_ms ?? 0, elapsedMs); // which no drop stops
  if (timing.black.away || timing.white.away)
    return {
      ...timing,
      guard_ms,
      black: stayAway(timing.black, elapsedMs),
      white: stayAway(timing.white, elapsedMs),
    };
  const playedMs = less(elapsedMs, timing.grace_ms);
  const later = {
    ...timing,
    guard_ms,
    grace_ms: less(timing.grace_ms, elapsedMs),
    paused_ms: less(timing.paused_ms, playedMs),
    scene_ms: timing.waiting ? timing.scene_ms : less(timing.scene_ms, playedMs),
    offer_ms: less(timing.offer_ms, playedMs),
    button_ms: less(timing.button_ms, playedMs),
  };
  if (timing.running)
    later[timing.running] = think(time, timing[timing.running], less(playedMs, timing.paused_ms));
  return later;
}

/** How long the player can still think about this move without losing. @param {Time} time
 * @param {Clock} clock */
export const thinkingLeftMs = (time, clock) =>
  time.system === "untimed"
    ? Infinity
    : clock.main_ms +
      clock.period_ms +
      clock.reserves * (time.system === "nhk" ? time.extra_ms : time.period_ms);

/** @param {number} count @param {"day" | "hour"} unit */
const inUnits = (count, unit) =>
  count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });

/** "0:05", "1:00:00" or "2d 5h", rounded up. @param {number} durationMs */
export function digits(durationMs) {
  const s = Math.ceil(durationMs / 1000);
  const hours = Math.floor(s / 3600); // a deadline must not seem later than it is
  if (s > 24 * 3600) return `${inUnits(Math.floor(hours / 24), "day")} ${inUnits(hours % 24, "hour")}`;
  const two = (/** @type {number} */ number) => `${Math.floor(number) % 60}`.padStart(2, "0");
  return s < 3600 ? `${Math.floor(s / 60)}:${two(s)}` : `${Math.floor(s / 3600)}:${two(s / 60)}:${two(s)}`;
}
