-- A club ladder. Members challenge somebody a few rungs above them, and take that place if they win.
--
--   use "ladder" { reach = 3, terms = { size = 13, room = "club" } }

local settings = defaults {
  reach = 3, -- rungs
  patience = days(7), -- until a challenge lapses
  terms = {}, -- as for server.startgame
}

-- What is stored. A rung is any number, the lowest at the top, so nobody moves when somebody leaves.
local RUNG = "ladder rung " -- and a name
local CHALLENGE = "ladder challenge " -- and the challenger's name: whom they have challenged
local ACCEPTED = "ladder accepted " -- and both names, until their game has begun
local GAME = "ladder game " -- and its id
local LAST_RUNG = "ladder last"

---@return string[] names From the top.
---@return table<string, integer> places
local function standings()
  local rungs, holders = {}, {}
  for index, key in ipairs(state.keys(RUNG)) do
    rungs[index] = state.get(key)
    holders[rungs[index]] = key:sub(#RUNG + 1)
  end
  table.sort(rungs)
  local names, places = {}, {}
  for place, rung in ipairs(rungs) do
    names[place] = holders[rung]
    places[holders[rung]] = place
  end
  return names, places
end

---The loser, and everybody between the two, goes down one.
---@param winner string
---@param loser string
local function climb(winner, loser)
  local names, places = standings()
  if not places[winner] or not places[loser] or places[winner] < places[loser] then
    return
  end
  for place = places[winner] - 1, places[loser], -1 do
    local own, above = state.get(RUNG .. winner), state.get(RUNG .. names[place])
    state.set(RUNG .. winner, above)
    state.set(RUNG .. names[place], own)
  end
  server.announce(("%s has beaten %s, and is number %d on the ladder."):format(winner, loser, places[loser]))
end

---Their challenges end, in both directions.
---@param name string
local function take_off(name)
  state.set(RUNG .. name, nil)
  state.set(CHALLENGE .. name, nil)
  for _, key in ipairs(state.keys(CHALLENGE)) do
    if state.get(key) == name then
      state.set(key, nil)
    end
  end
end

---@type table<string, fun(player: Player, other: Account): string|boolean, string?>
local verbs = {}

function verbs.show()
  local lines = {}
  for place, name in ipairs((standings())) do
    local challenged = state.get(CHALLENGE .. name)
    lines[place] = ("%3d. %s%s"):format(place, name, challenged and ", who challenges " .. challenged or "")
  end
  return #lines > 0 and table.concat(lines, "\n") or "Nobody is on the ladder. Be the first: ladder join"
end

function verbs.join(player)
  if state.get(RUNG .. player.name) then
    return false, "You are on the ladder already."
  end
  state.set(LAST_RUNG, (state.get(LAST_RUNG) or 0) + 1)
  state.set(RUNG .. player.name, state.get(LAST_RUNG))
  return ("You are number %d on the ladder."):format(#state.keys(RUNG))
end

function verbs.leave(player)
  take_off(player.name)
  return "You are off the ladder."
end

function verbs.challenge(player, other)
  local _, places = standings()
  local own, theirs = places[player.name], places[other.name]
  if not own then
    return false, "Join first: ladder join"
  elseif not theirs or theirs >= own or own - theirs > settings.reach then
    return false, ("Challenge somebody who is at most %d rungs above you."):format(settings.reach)
  elseif state.get(CHALLENGE .. player.name) then
    return false, ("Your challenge to %s still stands."):format(state.get(CHALLENGE .. player.name))
  end
  state.set(CHALLENGE .. player.name, other.name, settings.patience)
  local invitation = "%s challenges you on the ladder. When you are both here, type /ladder accept %s"
  server.message(other, invitation:format(player.name, player.name))
  return ("You have challenged %s."):format(other.name)
end

function verbs.accept(player, other)
  if state.get(CHALLENGE .. other.name) ~= player.name then
    return false, ("%s has not challenged you."):format(other.name)
  elseif not other.is_online then
    return false, ("%s is not here just now."):format(other.name)
  end
  state.set(ACCEPTED .. other.name .. " " .. player.name, true, seconds(2))
  server.startgame(other, player, settings.terms)
  return "The game begins now, unless one of you is in another. The challenger has Black."
end

command "ladder" {
  help = "Show the club's ladder.\nThere are also: ladder join, leave, challenge NAME and accept NAME.",
  arguments = { "verb?", "name:account?" },
  run = function(player, verb, other)
    verb = (verb or "show"):lower()
    local needs_name = verb == "challenge" or verb == "accept"
    if not verbs[verb] or needs_name ~= (other ~= nil) then
      return false, "Type ladder alone, or with join, leave, challenge NAME or accept NAME."
    elseif verb ~= "show" and (not player or player.role == "guest") then
      return false, "The ladder is for members."
    end
    return verbs[verb](player, other)
  end,
}

policy {
  on_game_begin = function(game)
    local accepted = ACCEPTED .. game.black.name .. " " .. game.white.name
    if state.get(accepted) then
      state.set(accepted, nil)
      state.set(CHALLENGE .. game.black.name, nil)
      state.set(GAME .. game.id, true)
    end
  end,

  on_game_end = function(game)
    if state.get(GAME .. game.id) and game.winner then
      climb(game.winner.name, game.loser.name)
    end
    state.set(GAME .. game.id, nil)
  end,

  on_rename = function(old_name, new_name)
    local rung = state.get(RUNG .. old_name)
    take_off(old_name)
    state.set(RUNG .. new_name, rung)
  end,

  on_delete = take_off,
}
