-- Posts the result of each game to a chat service.
--
--   webhook "results" { url = "https://chat.example.org/hooks/1234" }
--   use "post_results" { service = "discord", link = "https://go.example.org" }

local settings = defaults {
  webhook = "results",
  service = "slack", -- which Mattermost and Rocket.Chat imitate; or "discord"
  link = "", -- the address of your site, for a link to each game
  rated_only = false,
  bots = false, -- whether games with a bot are posted too
}

---@type table<string, fun(line: string): table>
local bodies = {
  slack = function(line)
    return { text = line }
  end,
  discord = function(line)
    return { content = line, allowed_mentions = { parse = {} } }
  end,
}
local body_of = bodies[settings.service] or error('service must be "slack" or "discord"')

---Only the name for signing in, since a display name could hold a chat service's markup.
---@param player Player
local function named(player)
  return player.rank == "NR" and player.name or ("%s (%s)"):format(player.name, player.rank)
end

---@param game Game
local function describe(game)
  local line = game.winner and ("%s beat %s"):format(named(game.winner), named(game.loser))
    or ("%s and %s drew"):format(named(game.black), named(game.white))
  line = ("%s on %dx%d"):format(line, game.size, game.size)
  if game.handicap > 0 then
    line = ("%s with %d stones"):format(line, game.handicap)
  end
  line = game.winner and ("%s: %s."):format(line, game.result) or line .. "."
  return settings.link == "" and line or ("%s %s#game=%d"):format(line, settings.link, game.id)
end

policy {
  on_game_end = function(game)
    local is_decided = game.winner or game.result == "0"
    local has_bot = game.black.is_bot or game.white.is_bot
    if is_decided and (game.is_rated or not settings.rated_only) and (settings.bots or not has_bot) then
      server.post(settings.webhook, body_of(describe(game)))
    end
  end,
}
