// What the page must know of each rule set, to fill in a form and to explain a count. The server referees.

/** @typedef {"japanese" | "korean" | "chinese" | "aga" | "nz" | "ing" | "tromp-taylor"} Rules */
/**
 * @typedef {object} RuleSet
 * @property {number} evenKomi
 * @property {number} handicapKomi
 * @property {number} leastSuicide The fewest stones that a move may give up.
 * @property {boolean} [countsArea]
 * @property {number} [unpaidStones] White gets a point for each handicap stone beyond these.
 * @property {boolean} [keepsDeadStones]
 */

const TERRITORY = { evenKomi: 6.5, handicapKomi: 0.5, leastSuicide: Infinity };
const AREA = { ...TERRITORY, evenKomi: 7.5, countsArea: true };

/** @type {Record<Rules, RuleSet>} */
const RULE_SETS = {
  japanese: TERRITORY,
  korean: TERRITORY,
  chinese: { ...AREA, unpaidStones: 0 },
  aga: { ...AREA, unpaidStones: 1 },
  nz: { ...AREA, evenKomi: 7, handicapKomi: 0, leastSuicide: 1 },
  ing: { ...AREA, leastSuicide: 2 },
  "tromp-taylor": { ...AREA, leastSuicide: 2, keepsDeadStones: true },
};

/** @param {{rules?: Rules}} terms */
export const ruleSetOf = ({ rules = "japanese" }) => RULE_SETS[rules];

/** What the count adds to White's komi. @param {{rules?: Rules, handicap: number}} terms */
export const compensationOf = (terms) =>
  Math.max(0, terms.handicap - (ruleSetOf(terms).unpaidStones ?? Infinity));
