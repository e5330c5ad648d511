// The messages about members, as types.

/**
 * @typedef {"display_name" | "real_name" | "email" | "club" | "country" | "federation_id"} Detail
 * @typedef {Record<Detail, string> & {name: string, role: string, rank: string, class: number,
 *   created_unix_s: number, has_password: boolean, applicant: boolean}} Member
 * @typedef {{link_base: string, base_is_guess?: boolean}} LinkBase
 * @typedef {{type: "link", kind: string, name: string | null, code: string, uses: number,
 *   expires_unix_s: number} & LinkBase} Link
 * @typedef {{type: "registration", mode: "open" | "approve" | "invite" | "closed" | "upstream",
 *   shortest_password: number, mail: boolean}} Registration
 * @typedef {{phrase: import("../base/protocol.js").Phrase}} Said
 * @typedef {{line: number, outcome: "added" | "updated" | "unchanged", name: string, real_name: string,
 *   email: string, rank: string, code?: string}} Imported
 * @typedef {{type: "import", trial: boolean, left_out: number, rows: Imported[], remark_total: number,
 *   remarks: ({line: number | null, problem: boolean} & Said)[]} & Said & LinkBase} Import
 *
 * @typedef {Link | Registration | Import
 *   | {type: "member", member: Member}
 *   | {type: "members", members: Member[], total: number, applicants: number, next_from: number | null}
 *   | {type: "userdata", name: string, text: string, next_from: number | null}} Message
 */

export {};
