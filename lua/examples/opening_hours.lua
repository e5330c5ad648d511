-- Games begin only at certain hours, by the server's local time. Unfinished games and tournaments go on.
--
--   use "opening_hours" { from = "18:00", to = "01:00", days = { "thursday", "saturday" } }

local WEEK = { "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday" }

local settings = defaults {
  from = "18:00",
  to = "23:00", -- on the next day, if it is not later than `from`
  days = WEEK, -- on which it opens
}

---@param time string
---@return integer
local function minute_of_day(time)
  local hour, minute = tonumber(time:sub(1, -4), 10), tonumber(time:sub(-2), 10)
  assert(
    hour and minute and time:sub(-3, -3) == ":" and math.min(hour, minute) >= 0 and minute < 60
      and hour * 60 + minute <= 24 * 60,
    ('"%s" is no time of day. Write it like "18:30"'):format(time)
  )
  return hour * 60 + minute
end

local from, to = minute_of_day(settings.from), minute_of_day(settings.to)

local day_before, opens_on = {}, {}
for index, day in ipairs(WEEK) do
  day_before[day] = WEEK[index - 1] or "sunday"
end
for _, day in ipairs(settings.days) do
  assert(day_before[day], ('"%s" is no day. Write it like "monday"'):format(day))
  opens_on[day] = true
end

local function is_open()
  local now = server.local_time()
  local minute = now.hour * 60 + now.minute
  if from < to then
    return opens_on[now.weekday] and minute >= from and minute < to
  end
  return opens_on[now.weekday] and minute >= from or opens_on[day_before[now.weekday]] and minute < to
end

local days = #settings.days < #WEEK and " on " .. table.concat(settings.days, ", ") or ""
local reason = ("Games begin from %s to %s%s."):format(settings.from, settings.to, days)

local function only_when_open()
  return is_open(), reason
end

-- The second is for those who were already in the queue at closing time.
policy { may_play = only_when_open, may_pair = only_when_open }
