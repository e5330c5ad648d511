-- A configuration written for release 0.1, which every later version must take. Never change this file.
-- It has every key that needs no certificate or upstream, every hook, and every function of `server`.
listen { address = "127.0.0.1", igs = 6969, web = 8080, proxy = { address = "192.0.2.1", header = "X-Real-IP" } }
limits { connections = 500, per_address = 100, commands_per_second = 100000, login_time = minutes(5) }
logging { level = "info" }
storage { sync = false }
metrics { token = "sixteen-or-more-characters", open = false }

local long = {
  challenge = hours(1), confirmation = minutes(10), placement = hours(1), first_move = hours(1),
  button = minutes(10), offer = hours(1), adjourned = days(366), tidying = hours(1),
  tidying_after_change = minutes(1), tidying_in_all = hours(2), proposal = hours(1),
}

room "club" {
  title = "Klubbrummet", number = 7, challenges = true, guests = true, queue = true, bots = true,
  even_games = true, show_waiting = true, blind = false, balance = false, gather = seconds(1), periods = 3,
  rated = false, undo = true, adjourn = true, size = 9, komi = 5.5, time = "absolute:3600",
  presets = { "byoyomi:600/30/3", "fischer:300/10" },
  lag_credit = seconds(0.3),
  handicap = {
    worth = { 6, 18, 30, 42, 54, 66, 78, 90, 108 }, class_points = { [19] = 3, [13] = 1, [9] = 0.5 },
    even_komi = 5.5, half_point = true,
  },
  conditions = {
    board = "9 absolute", time = "main", handicap = "table", placement = "free", gap = 0, classes = "0 100",
    stones = "0 4 4", move = "10 30 60", block = "30 60 90", blocks = "1 5 10", main = "10 60 60",
    byoyomi = "10 30 60",
  },
  disconnect = {
    allowance = hours(1), grace = seconds(0), free_returns = 20, together = seconds(5), after_restart = hours(1),
  },
  countdowns = long,
  hold = { per_turn = seconds(2), per_game = seconds(30) },
  ending = {
    passes_to_stop = 5, guard = seconds(0), resumptions = 2, resume_grace = seconds(0), adviser_rules = true,
    adviser_nodes = 3000000, adviser_patience = minutes(5),
  },
  panel = { votes = 2, time = days(7) },
}

room "rated" {
  rated = true, guests = false, size = 9, time = "absolute:3600", countdowns = long,
  disconnect = { allowance = hours(1), grace = seconds(0), after_restart = hours(1) },
  ending = { guard = seconds(0), resume_grace = seconds(0), adviser_rules = false, adviser_patience = minutes(5) },
  panel = { votes = 1 },
}

room "staff" {}

bot { name = "absent", command = "no-such-engine --mode gtp", rank = "5k", games = 2, patience = seconds(30),
      optional = true }

event "cup" {
  room = "club", pause = seconds(0), wait = hours(1), no_shows = 2, system = "monrad", rounds = 2, game = "go",
  size = 9, komi = 0.5, time = "absolute:3600", max_stones = 0, handicap_reduction = 1, keep_order = true,
  order = "start", repeats = true, paid_absences = 1, tiebreaks = "sos,sosos", title = "Höstcupen",
  place = "Lund", country = "SE", arbiter = "Ann", deputies = "Ben", first_day = "2026-10-03",
  last_day = "2026-10-04", time_note = "One hour each",
}

use "beginners" { rooms = { "staff" }, strongest = 60, teachers = { "ann" } }
use "cool_down" { rooms = { "staff" }, strikes = 3, within = hours(1), pause = minutes(10) }
use "members_only" { rooms = { "rated" }, reason = "club: members only" }
use "opening_hours" { rooms = { "staff" }, from = "18:00", to = "22:00", days = { "thursday" } }
use "watch_limit" { boards = 5, guests = 2 }
use "word_filter" { words = { "darn" }, phrases = { "buy now" }, mask = "***", reason = "club: no advertising" }

local function count(key)
  state.set("count " .. key, (state.get("count " .. key) or 0) + 1)
end

local function describe(game)
  return string.format("%s-%s in %s, %dx%d, H%d, komi %g, %s, rated %s", game.black.name, game.white.name,
    game.room, game.size, game.size, game.handicap, game.komi, game.time, game.is_rated)
end

policy {
  hears_blind_cancels = false,
  may_enter = function(player, room)
    return room ~= "staff" or player.role == "admin", "club: staff only"
  end,
  may_play = function(player, _, is_for_queue)
    return not (is_for_queue and player.name == "spy"), "club: no queue for spies"
  end,
  may_watch = function(player, game)
    return player.name ~= "spy", "club: game " .. game.id .. " is not for spies"
  end,
  may_pair = function(proposal)
    return proposal.size ~= 2, "club: too small for " .. describe(proposal)
  end,
  terms = function(proposal)
    if proposal.size == 6 then return { size = 7, komi = 2.5 } end
  end,
  on_chat = function(_, text, channel, to)
    if text:fold() == "ping" then return "club: pong by " .. channel .. " to " .. tostring(to) end
    return (text:replace_words(function(word) return word == "goban" and "board" end))
  end,
  on_arrive = function(player) server.notify(player, "club: welcome, " .. player.name) end,
  on_depart = function() count("departures") end,
  on_leave_game = function(player, game) state.set("left", player.name .. " " .. game.id, days(1)) end,
  on_cancel = function() count("cancels") end,
  on_game_begin = function(game) server.notify(game.black, "club: " .. describe(game)) end,
  on_game_end = function(game)
    count("games")
    server.notify(game.black.name, string.format("club: %s by %s after %d moves, won by %s against %s",
      game.result, game.reason, game.moves, game.winner and game.winner.name, game.loser and game.loser.name))
  end,
  on_case = function() count("cases") end,
}

every(days(1), function() state.set("tick", server.now(), minutes(1)) end)

command "about" {
  help = "Shows what a policy sees of a player.",
  arguments = { "name:player" },
  run = function(_, other)
    local it = server.player(other.name)
    return string.format("club: %s, %s, class %d, %s, in %s from %s, bot %s, %d-%d, %d games, watching %d",
      it.name, it.role, it.class, it.rank, it.room, it.address, it.is_bot, it.wins, it.losses, it.games, it.watching)
  end,
}

command "census" {
  help = "Counts what there is.",
  run = function()
    local parts, ids = state.keys("count "), server.games("club")
    table.sort(parts)
    for index, key in ipairs(parts) do parts[index] = key .. "=" .. state.get(key) end
    return string.format("club: %d here, first game %s, hour %s; %s", #server.players("club"),
      ids[1] and describe(server.game(ids[1])), math.type(server.local_time().hour), table.concat(parts, ", "))
  end,
}

command "act" {
  help = "Does one of the admin's deeds.",
  role = "admin",
  arguments = { "deed:word", "whom:word", "number:number?", "reason:text?" },
  run = function(_, deed, whom, number, reason)
    local deeds = {
      announce = function() server.announce("club: hear " .. whom) end,
      mute = function() server.mute(whom, minutes(number), reason) end,
      unmute = function() server.unmute(whom) end,
      kick = function() server.kick(whom, reason) end,
      ban = function() server.ban(whom, minutes(number), reason) end,
      unban = function() server.unban(whom) end,
      setclass = function() server.setclass(whom, number) end,
      setrole = function() server.setrole(whom, "panel") end,
      annul = function() server.annul(number, reason) end,
    }
    if not deeds[deed] then return false, "club: no such deed" end
    deeds[deed]()
    return "club: done"
  end,
}
