// The sections of the console. Only this file is loaded before somebody opens it.

/**
 * @typedef {object} Scene What a section is drawn from.
 * @property {import("../base/protocol.js").Server} server
 * @property {import("../base/protocol.js").Player} self
 * @property {string} [upstream] The name of the old server, on a bridge.
 * @property {URLSearchParams} place The address, in which a section may keep a search or a page.
 * @property {(rest?: Record<string, string | number | undefined>) => string} linkTo An address in this section.
 * @property {(link: string) => void} go
 * @property {() => Promise<void>} redraw Draws it again. Forms keep what has been typed, as with `mend`.
 *
 * @typedef {object} Section What a section's module exports.
 * @property {() => string} title
 * @property {(scene: Scene) => Promise<import("../base/dom.js").Child[]>} draw
 * @property {number} [REDRAW_MS] For one that shows figures which change by themselves.
 */

/** In the order of the tabs. The server checks each command, so `roles` only hides what would be refused.
 * @type {{id: string, roles: string[], load: () => Promise<Section>}[]} */
const SECTIONS = [
  { id: "health", roles: ["admin"], load: () => import("./health.js") },
  { id: "members", roles: ["admin", "moderator"], load: () => import("./members.js") },
  { id: "import", roles: ["admin"], load: () => import("./import.js") },
  { id: "joining", roles: ["admin", "moderator"], load: () => import("./joining.js") },
  { id: "roles", roles: ["admin"], load: () => import("./roles.js") },
  { id: "games", roles: ["admin"], load: () => import("./games.js") },
  { id: "announce", roles: ["admin"], load: () => import("./announce.js") },
  { id: "site", roles: ["admin"], load: () => import("./site.js") },
  { id: "reports", roles: ["moderator", "admin"], load: () => import("./reports.js") },
  { id: "sanctions", roles: ["moderator", "admin"], load: () => import("./sanctions.js") },
  { id: "chat", roles: ["admin"], load: () => import("./keeping.js") },
  { id: "reload", roles: ["admin"], load: () => import("./reload.js") },
];

/** @param {import("../base/protocol.js").Player} player */
export const sectionsFor = ({ role }) => SECTIONS.filter(({ roles }) => roles.includes(role));
