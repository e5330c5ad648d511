-- A pause for people who keep leaving their games, or keep cancelling those that the queue finds.
--
--   use "cool_down" { strikes = 3, within = hours(1), pause = minutes(15) }

local settings = defaults {
  strikes = 3,
  within = hours(1), -- of the one before
  pause = minutes(15),
}

---@param fault "left"|"cancelled"
---@param player Player
local function strike(fault, player)
  local key = fault .. " " .. player.name:lower()
  local strikes = (state.get("strikes " .. key) or 0) + 1
  if strikes < settings.strikes then
    state.set("strikes " .. key, strikes, settings.within)
  else
    state.set("strikes " .. key, nil)
    state.set("pause " .. key, server.now() + settings.pause.seconds, settings.pause)
  end
end

---@param fault "left"|"cancelled"
---@param player Player
---@return boolean, string?
local function has_no_pause(fault, player)
  local ends = state.get("pause " .. fault .. " " .. player.name:lower())
  if not ends then
    return true
  end
  local wait = math.ceil((ends - server.now()) / 60)
  return false, ("You have %s too many games. Try again in %d min."):format(fault, wait)
end

---A new name is no way out of a pause.
---@param old_name string
---@param new_name? string None forgets them.
local function move_record(old_name, new_name)
  for _, fault in ipairs { "left", "cancelled" } do
    local old = fault .. " " .. old_name:lower()
    local strikes, ends = state.get("strikes " .. old), state.get("pause " .. old)
    state.set("strikes " .. old, nil)
    state.set("pause " .. old, nil)
    if new_name then
      local new = fault .. " " .. new_name:lower()
      state.set("strikes " .. new, strikes, settings.within)
      state.set("pause " .. new, ends, seconds(math.max(1, (ends or 0) - server.now())))
    end
  end
end

policy { on_rename = move_record, on_delete = move_record }

-- A line that drops and comes back is no fault, so only a game lost by staying away counts.
policy {
  on_game_end = function(game)
    if game.reason == "absence" and game.loser then
      strike("left", game.loser)
    end
  end,

  may_play = function(player)
    return has_no_pause("left", player)
  end,
}

-- This one closes only the queue. A refused challenge would show others who has cancelled in a blind room.
policy {
  hears_blind_cancels = true,

  on_cancel = function(player)
    strike("cancelled", player)
  end,

  may_play = function(player, _, is_for_queue)
    if is_for_queue then
      return has_no_pause("cancelled", player)
    end
    return true
  end,
}
