// Steps that several strategies take.

export const dispute = ({ cheat }) => cheat.dispute();
export const insist = ({ cheat }) => cheat.insist();

export async function frameAndDispute({ cheat }) {
  await cheat.frame();
  await cheat.dispute();
}

export function agree({ cheat }) {
  cheat.concedes = true;
  return cheat.insist();
}

/** Whether the cheat has had fewer than `count` turns for this purpose, since the last stop. */
export const hasTurnsLeft = ({ cheat }, count, purpose) =>
  Array.from({ length: count }).some((_, turn) => cheat.isFirst(purpose, turn));
