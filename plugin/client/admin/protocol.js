// The messages that only the console reads, as types.

/**
 * @typedef {{path: string | null, loaded_unix_s: number, error: string | null,
 *   waits_for_restart: string | null}} Configuration
 * @typedef {{webhook: string | null, waiting: number, delivered: number, lost: number}} Outbox
 * @typedef {{type: "health", troubles: import("../base/protocol.js").Coded[], version: string,
 *   started_unix_s: number, players: number, games: number, connections: number, most_connections: number,
 *   memory_bytes?: number, free_disk_bytes?: number, certificate_ends_unix_s: number | null,
 *   configuration: Configuration, outboxes: Outbox[], log: {unix_s: number, level: string, text: string}[]}} Health
 */

export {};
