-- This configuration is built in. --config reads a copy in its place, as the service does from /etc/tachiai.
-- docs/configuration.md lists every key, and docs/policies.md shows how to add policies.

-- Only this machine can connect. Use "0.0.0.0" to let others in.
listen { address = "127.0.0.1", igs = 6969, web = 8080 }

limits { per_address = 256, commands_per_second = 50 }

-- The points that no stones, and 2 to 9 stones, are worth; and what a class is worth on each board.
local handicap = {
  worth = { 6, 18, 30, 42, 54, 66, 78, 90, 108 },
  class_points = { [19] = 3, [13] = 1, [9] = 0.5 },
}

-- Players arrive in the first room.
room "free" {
  title = "Free play",
  handicap = handicap,
  disconnect = { allowance = minutes(5), grace = seconds(5) },
}

room "official" {
  title = "Rated games, paired blind",
  handicap = handicap,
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
  handicap = handicap,
  undo = true,
  adjourn = true,
}

-- Somebody to play at any hour, if GNU Go is installed.
bot { name = "gnugo", command = "gnugo --mode gtp --japanese-rules", rank = "8k", games = 4, optional = true }

-- Opponents for a first day, a first week and a first month. Their engine is built in.
bot { name = "firstday", beginner = 1 }
bot { name = "firstweek", beginner = 2 }
bot { name = "firstmonth", beginner = 3 }
