std = "lua54"
max_line_length = 110
read_globals = {
  "listen", "limits", "upstream", "room", "bot", "event", "seconds", "minutes", "hours", "days",
  "logging", "storage", "metrics", "policy", "command", "every", "use", "defaults", "server", "state", "string",
  "mail", "analysis", "webhook", "accounts", "chat", "site",
}
files["lua/meta"] = { globals = read_globals, unused_args = false }
