// Translating by a gettext catalogue, which is the same one that the server uses.

/** @typedef {import("../base/protocol.js").Phrase} Phrase */
/** @typedef {ReturnType<typeof translatorOf>} Translator */

const CONTEXT_END = "\u0004";

/** The forms of each translation, by its English. @param {ArrayBuffer} compiled A little-endian MO file. */
export function readCatalogue(compiled) {
  const view = new DataView(compiled);
  const decoder = new TextDecoder();
  /** @param {number} offset */
  const numberAt = (offset) => view.getUint32(offset, true);
  /** @param {number} row The offset of a string's length, which its own offset follows. */
  const formsAt = (row) =>
    decoder.decode(new Uint8Array(compiled, numberAt(row + 4), numberAt(row))).split("\0");
  const [count, english, translations] = [8, 12, 16].map(numberAt);
  return new Map(
    Array.from({ length: count }, (_, row) => [
      formsAt(english + 8 * row)[0],
      formsAt(translations + 8 * row),
    ]),
  );
}

/** As printf does, with %2$s for the second argument and %.0s for one that is left out.
 * @param {string} format @param {unknown[]} args */
function fillIn(format, args) {
  let count = 0;
  return format.replace(/%(?:(\d+)\$)?(\.\d+)?[jl]*([a-z%])/g, (_, position, precision, letter) => {
    if (letter === "%") return "%";
    const argument = args[(position ?? ++count) - 1];
    return precision === ".0" ? "" : `${argument}`;
  });
}

/** English is what a catalogue lacks, so it needs none.
 * @param {Map<string, string[]>} catalogue @param {(count: number) => number | boolean} pluralForm */
export function translatorOf(catalogue = new Map(), pluralForm = () => 0) {
  /** @param {{id: string, plural?: string, count?: number}} words */
  function formatOf({ id, plural, count = 1 }) {
    const forms = id ? catalogue.get(id) : undefined; // the empty string names the header
    if (forms) return forms[plural ? Number(pluralForm(count)) : 0];
    return plural && count !== 1 ? plural : id.slice(id.indexOf(CONTEXT_END) + 1);
  }

  /** @param {string} id @param {unknown[]} args */
  const _ = (id, ...args) => (args.length ? fillIn(formatOf({ id }), args) : formatOf({ id }));
  /** A context tells apart two uses of the same English.
   * @param {string} context @param {string} id @param {unknown[]} args */
  const _in = (context, id, ...args) => _(context + CONTEXT_END + id, ...args);
  /** @param {number} count @param {string} id @param {string} many @param {unknown[]} args */
  const plural = (count, id, many, ...args) => fillIn(formatOf({ id, plural: many, count }), args);
  /** @param {string} context @param {number} count @param {string} id @param {string} many @param {unknown[]} args */
  const pluralIn = (context, count, id, many, ...args) =>
    plural(count, context + CONTEXT_END + id, many, ...args);

  const locale = _in("the locale of dates, as a BCP 47 tag", "en-GB");

  /** Without what follows a tab, which is advice on what to type.
   * @param {Phrase["arguments"][number]} part @returns {string} */
  function say(part) {
    if (typeof part !== "object") return `${part}`;
    if ("id" in part) return fillIn(formatOf(part).split("\t")[0], part.arguments.map(say));
    return new Date(part.unix_s * 1000).toLocaleString(locale, { dateStyle: "long", timeStyle: "short" });
  }

  /** What the server said. The page's own refusals, such as "offline", have no words. @param {{phrase?: Phrase}} message */
  const said = ({ phrase }) => (phrase ? say(phrase) : "");

  return { _, _in, plural, pluralIn, said, locale };
}
