---@meta
-- Annotations for editors that use the Lua language server. Add this folder to `workspace.library`.

---@class Duration

---@class Tls
---@field certificate string The full path of a PEM file: the server's certificate, then its chain.
---@field key string The full path of its private key, in PEM and without a passphrase.

---@class Proxy
---@field address string The IP address that the proxy connects from.
---@field header? "X-Forwarded-For"|"X-Real-IP" Where it writes the client's address.
---@field origin? string Such as "https://go.example.org", if it does not pass on the Host header.

---@class Listen
---@field address? string An IPv4 or IPv6 address.
---@field igs? integer
---@field web? integer
---@field tls? Tls HTTPS on the web port.
---@field proxy? Proxy A reverse proxy in front of the web port.

---@class Limits
---@field connections? integer
---@field per_address? integer
---@field commands_per_second? integer
---@field login_time? Duration

---@class Upstream
---@field host? string A name or an IP address.
---@field port? integer
---@field dialect? "nngs"|"igs" Only "nngs" gets mirrors.
---@field name? string Shown to players. Accounts are kept under it.
---@field patience? Duration For a login there, and for each step of a mirror.

---@class Disconnect
---@field allowance? Duration A player's absence in the whole game.
---@field grace? Duration After a return, before anything runs again.
---@field free_returns? integer Later graces are paid from the allowance.
---@field together? Duration Two drops this close, and no return, make no result.
---@field after_restart? Duration Absence that is free after the server has restarted.

---@class Countdowns
---@field challenge? Duration
---@field first_move? Duration
---@field button? Duration
---@field offer? Duration
---@field adjourned? Duration
---@field tidying? Duration
---@field tidying_after_change? Duration
---@field tidying_in_all? Duration

---@class Hold
---@field per_turn? Duration
---@field per_game? Duration Outside per-move periods.

---@class Room
---@field title? string
---@field number? integer What IGS clients call it.
---@field challenges? boolean
---@field guests? boolean Whether they may play.
---@field rated? boolean
---@field undo? boolean
---@field adjourn? boolean
---@field size? integer
---@field komi? number
---@field time? string Such as "nhk:30/60/10".
---@field lag_credit? Duration
---@field disconnect? Disconnect
---@field countdowns? Countdowns
---@field hold? Hold

---@class Bot
---@field name string Up to 10 letters and digits.
---@field command string A GTP engine and its arguments, for no shell. Double quotes keep blanks in a word.
---@field rank? string From "9d" to "18k".
---@field class? integer From 1 to 108, in place of a rank.
---@field games? integer How many it plays at once.
---@field patience? Duration For any one answer of the engine.
---@field optional? boolean Whether to go without it if the program is missing.

---@param settings Listen
function listen(settings) end

---@param settings Limits
function limits(settings) end

---@param settings Upstream
function upstream(settings) end

---@param name string
---@return fun(settings: Room)
function room(name) end

---@param settings Bot
function bot(settings) end

---@param count number
---@return Duration
function seconds(count) end

---@param count number
---@return Duration
function minutes(count) end

---@param count number
---@return Duration
function hours(count) end

---@param count number
---@return Duration
function days(count) end
