-- Keeps guests out. With `rooms`, of those rooms and their games; without, of the whole server.
--
--   use "members_only" { rooms = { "club" } }
--   accounts { registration = "approve" }   -- or a guest who gets in elsewhere can simply register

local settings = defaults {
  reason = "This is for members. Ask an admin for an account.",
}

---@param player Player
local function is_member(player)
  return player.role ~= "guest", settings.reason
end

policy { may_enter = is_member, may_watch = is_member }
