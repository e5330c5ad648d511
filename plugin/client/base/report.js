// The button that stands beside every name and line. Its dialog is loaded when it is pressed.
import { onDemand } from "./demand.js";
import { button } from "./dom.js";
import { words } from "./words.js";

/** In whose name the server writes. */
export const SERVER_SPEAKER = "Tachiai";

/** @type {import("../visit.js").Visit | undefined} */
let reporter;

/** @param {import("../visit.js").Visit} visit */
export function reportAs(visit) {
  reporter = visit;
}

/** @param {string} name @param {import("../talk/protocol.js").Line} [line] */
export async function openReport(name, line) {
  const { showReportDialog } = await onDemand(import("../talk/report.js"));
  if (reporter) showReportDialog(reporter.server, name, line);
}

/** @param {string} name */
export const isOther = (name) =>
  /^\w+$/.test(name) && ![reporter?.lobby.self.name, SERVER_SPEAKER].includes(name);

/** Nothing for the player themselves, the server and those who are deleted. @param {string} name
 * @param {import("../talk/protocol.js").Line} [line] */
export function reportButton(name, line) {
  const label = line ? words.talk.reportLine(name) : words.talk.reportName(name);
  return (
    isOther(name) &&
    button("", () => openReport(name, line), { class: "report", title: label, "aria-label": label })
  );
}
