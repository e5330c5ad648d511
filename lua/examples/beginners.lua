-- A room in which beginners play each other. Stronger players may come and watch, and teachers may play.
--
--   use "beginners" { rooms = { "nursery" }, strongest = 73, teachers = { "sensei" } }

local settings = defaults {
  strongest = 73, -- a class: this one is the top of 10k
  teachers = {},
}

local teachers = {}
for _, name in ipairs(settings.teachers) do
  teachers[name:lower()] = true
end

---@param player Player
local function is_teacher(player)
  return teachers[player.name:lower()] == true
end

policy {
  may_play = function(player)
    local is_beginner = player.rank == "NR" or player.class >= settings.strongest
    return is_beginner or is_teacher(player), "Only beginners play here, but you are welcome to watch."
  end,

  may_pair = function(game)
    return not (is_teacher(game.black) and is_teacher(game.white)), "Teachers are here to play beginners."
  end,
}
