/**
 * The messages of chat and moderation, as proto/schema.json has them. Days are null for "for good".
 *
 * @typedef {{channel: string, from: string, from_display_name?: string, to: string | null, text: string,
 *   line: number | null, unix_s: number, place?: string, guest?: boolean, unread?: boolean}} Line
 * @typedef {{type: "chatlog", lines: Line[], earlier: number | null, keep_days: number | null}} Chatlog
 * @typedef {{name: string, unread: number, line: number, unix_s: number, own: boolean, opening: string}} Conversation
 * @typedef {"private" | "game" | "public"} Sphere
 * @typedef {{type: "privacy", name: string, child: boolean,
 *   keep_days: Record<"game" | "private" | "room" | "report", number | null>} & Record<Sphere, string>} Privacy
 * @typedef {{id: number, unix_s: number, reporter: string, name: string, line: number | null, text: string,
 *   closed?: {unix_s: number, by: string, note: string}}} Report
 * @typedef {{id: number, unix_s: number, by: string, name: string, reason: string, until_unix_s: number | null,
 *   action: "warn" | "mute" | "unmute" | "ban" | "unban" | "kick" | "resolve" | "child" | "adult" | "privacy",
 *   report: number | null, revocable: boolean, undone_by?: string}} Entry
 * @typedef {{kind: "mute" | "ban", name: string, until_unix_s: number | null, reason: string}} Sanction
 *
 * @typedef {Chatlog | Privacy
 *   | {type: "conversations", conversations: Conversation[], keep_days: number | null}
 *   | {type: "friends", friends: {name: string}[]}
 *   | {type: "reports", reports: Report[], open: number, more: boolean}
 *   | {type: "evidence", report: Report, lines: Line[]}
 *   | {type: "modlog", entries: Entry[], more: boolean}
 *   | {type: "sanctions", sanctions: Sanction[]}} Message
 */
export {};
