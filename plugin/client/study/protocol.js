// The messages of studies as types, and their addresses.

/**
 * @typedef {"public" | "link" | "private"} Access
 * @typedef {"black" | "white" | "control" | "barred" | "owner"} Power
 * @typedef {{id: number, title: string, owner: string, access: Access, game: number | null, width: number,
 *   height: number, node_count: number, changed_unix_s: number, people?: number}} Card
 * @typedef {Record<string, string[] | undefined>} Properties
 * @typedef {{id: number, parent: number | null, rank: number, sgf: Properties}} Image
 * @typedef {{current: number, can_undo: boolean, can_redo: boolean}} State
 * @typedef {{type: "study", showing: string, study: Card, key: string | null, all_have_control: boolean,
 *   powers: Power[], members: {name: string, powers: Power[]}[]} & State} Settings
 * @typedef {{type: "study_change", study: number, by: string, reload?: true, nodes: Image[],
 *   deleted: number | null} & State} Change
 * @typedef {{type: "study_invitation", study: Card, from: string}} Invitation
 *
 * @typedef {Settings | Change | Invitation
 *   | {type: "study_nodes", study: number, from: number, next: number | null, nodes: Image[]}
 *   | {type: "study_presence", study: number, name: string, here: boolean}
 *   | {type: "study_people", study: number, names: string[]}
 *   | {type: "study_exit", study: number, reason: "asked" | "sent_out" | "deleted" | "playing" | "changed"}
 *   | {type: "evaluation", node: number, moves: string, lead: number, ownership: number[],
 *     suggestions: {lead: number, moves: string[]}[]}
 *   | {type: "analysis", study: number, engine: boolean, waiting: number,
 *     nodes: {id: number, lead: number, best?: string}[]}
 *   | {type: "studies", studies: Card[]}
 *   | {type: "study_sgf", study: number, version: number, sgf: string, next: number | null}} Message
 */

/** @param {number} id @param {string | null} [key] */
export const studyLink = (id, key) => `#study=${id}${key ? `&key=${key}` : ""}`;
