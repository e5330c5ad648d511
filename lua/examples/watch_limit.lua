-- A limit on the boards that one person watches at once. The panel and admins have none.
--
--   use "watch_limit" { boards = 4, guests = 1 }

local settings = defaults {
  boards = 4,
  guests = 1,
}

local most_by_role = { guest = settings.guests, member = settings.boards }

policy {
  may_watch = function(player, _, way)
    local most = most_by_role[player.role] or math.huge
    local has_room = way ~= "observe" or player.watching < most
    return has_room, ("You can watch %s at once. Unobserve a game first."):format(most)
  end,
}
