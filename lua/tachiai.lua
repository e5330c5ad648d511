-- The configuration that Tachiai starts with. To change it, copy this file and pass it with --config.
-- docs/configuration.md lists every key.

-- Only this machine can connect. Use "0.0.0.0" to let others in.
listen { address = "127.0.0.1", igs = 6969, web = 8080 }

limits { per_address = 64, commands_per_second = 50 }

-- Players arrive in the first room.
room "free" {
  title = "Free play",
  disconnect = { allowance = minutes(5), grace = seconds(5) },
}

room "official" {
  title = "Rated games, paired blind",
  rated = true,
  blind = true,
  balance = true,
  show_waiting = false,
  challenges = false,
  even_games = false,
  guests = false,
  bots = false,
}

room "social" {
  title = "Friendly games, with undo and adjournment",
  undo = true,
  adjourn = true,
}

-- Somebody to play at any hour, if GNU Go is installed.
bot { name = "gnugo", command = "gnugo --mode gtp --japanese-rules", rank = "8k", games = 4, optional = true }
