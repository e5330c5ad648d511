// A list that the server gives a page at a time.
import { button, html, note, setText } from "./dom.js";
import { words } from "./words.js";

/** @typedef {{rows: HTMLElement[], next?: number | null, problem: string}} Page */

/** Gives the first page, and a button for each further one. A list that cannot be had says why, and is not called empty.
 * @param {(place?: number) => Promise<Page>} fetchPage Takes the `next` of the page before.
 * @param {string} ifEmpty */
export async function pagedList(fetchPage, ifEmpty) {
  const list = html("ul");
  const remark = note();
  const more = button(words.more, () => addPage());
  /** @type {number | undefined} */
  let place;
  async function addPage() {
    const { rows, next, problem } = await fetchPage(place);
    list.append(...rows);
    if (!problem) place = next ?? undefined;
    more.hidden = place === undefined;
    setText(remark, problem || (list.firstChild || place ? "" : ifEmpty));
  }
  await addPage();
  return [list, remark, more];
}
