-- A configuration for a club, as `tachiai init` writes it. It works as it is.
--
-- A line that begins with two dashes is ignored. Where no blank follows them, the line is a setting that is
-- switched off: remove the dashes to use it. After a change, run `tachiai check` on this file, and then press
-- Reload under Manage. The manual's configuration.md lists every key.

-- WHO CAN CONNECT. A change here needs a restart.
listen {
  address = "127.0.0.1", -- only this machine. "0.0.0.0" lets others in
  web = 8080, -- the port for browsers
  igs = 6969, -- the port for telnet and IGS clients

  -- Use HTTPS before anybody types a password over the internet. installing.md shows how.
  --tls = { certificate = "/etc/tachiai/fullchain.pem", key = "/etc/tachiai/privkey.pem" },
}

-- YOUR SITE. An admin can also change these in the browser, and that counts instead of this file.
site {
  name = "Our Go Club",
  welcome = "Welcome! Sign in to play, or watch a game.",
  rules = { "Be polite to your opponent.", "Play without help from engines or other people." },

  -- The address that players open. Links in mail need it.
  --url = "https://go.example.org",

  -- Hide games and tournaments until one has signed in.
  --closed = true,
}

-- MEMBERS.
accounts {
  -- Who may make an account: "open" (anybody), "approve" (once you have said yes), "invite" or "closed".
  registration = "approve",
  shortest_password = 8,
  weakest_rank = "30k", -- "18k" at the strongest
}

-- Keep guests out altogether.
--use "members_only" {}

-- MAIL, for forgotten passwords. Your mail provider has these values. Once there is a password in this file,
-- let only the server's user read it.
--mail { from = "go@example.org", host = "smtp.example.org", user = "go", password = "..." }

-- ROOMS. Players arrive in the first.
room "club" {
  title = "Friendly games",
  undo = true,
  adjourn = true,
}

room "rated" {
  title = "Rated games",
  rated = true,
  guests = false,
  bots = false,
  time = "byoyomi:1200/30/5", -- 20 minutes, and then 5 periods of 30 seconds
}

-- Allow games in that room only on club nights.
--use "opening_hours" { rooms = { "rated" }, days = { "thursday" }, from = "18:00", to = "23:00" }

-- COMPUTER OPPONENTS. The first is left out unless GNU Go is installed, and the others are built in.
bot { name = "gnugo", command = "gnugo --mode gtp --japanese-rules", rank = "8k", optional = true }
bot { name = "firstday", beginner = 1 }
bot { name = "firstweek", beginner = 2 }
bot { name = "firstmonth", beginner = 3 }

-- EXTRAS. administration.md has more, and policies.md shows how to write your own.

-- A ladder, which members join by typing /ladder join in the chat.
--use "ladder" { reach = 3 }

-- Mask words in the chat.
--use "word_filter" { words = { "idiot" } }

-- Post each result to your club's chat. The address comes from the chat service.
--webhook "results" { url = "https://chat.example.org/hooks/1234" }
--use "post_results" { service = "slack" }
