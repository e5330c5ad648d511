// Seeded choices. The same words give the same choices, whatever else is being played.
import { createHash } from "node:crypto";

export function chance(...words) {
  let state = createHash("sha256").update(words.join(" ")).digest().readUInt32LE();
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const shuffled = (items) =>
    items
      .map((item) => ({ item, key: below(2 ** 32) }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  return { below, shuffled };
}
