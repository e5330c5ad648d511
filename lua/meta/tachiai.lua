---@meta
-- Annotations for editors that use the Lua language server. Add this folder to `workspace.library`.

---@class Duration
---@field seconds number Its length.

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
---@field igs_tls? integer A port for telnet inside TLS. It needs `tls`.
---@field web? integer
---@field tls? Tls HTTPS on the web port.
---@field proxy? Proxy A reverse proxy in front of the web port.

---@class Limits
---@field connections? integer
---@field per_address? integer
---@field api_per_minute? integer
---@field commands_per_second? integer
---@field login_time? Duration

---@class Logging
---@field level? "error"|"warning"|"info"|"debug" The last level that is written.

---@class Storage
---@field sync? boolean Whether each commit waits for the disk, so that a power cut loses nothing.

---@class Metrics
---@field token? string That /metrics wants as a bearer token: 16 to 128 characters.
---@field open? boolean Whether anybody may read /metrics.

---@class Destination
---@field timeout? Duration Of one attempt.
---@field retries? integer Further attempts, up to 10.
---@field ca_file? string The full path of a PEM file of authorities to trust, in place of the system's.

---@class Mail: Destination
---@field from string The sender's address.
---@field name? string The sender's name.
---@field host? string Of the SMTP server.
---@field port? integer
---@field security? "starttls"|"tls"|"none"
---@field user? string
---@field password? string

---@class Webhook: Destination
---@field url string It begins with https:// or http://.
---@field authorization? string The header of that name, such as "Bearer 1234".

---@class Upstream
---@field host? string A name or an IP address.
---@field port? integer
---@field dialect? "nngs"|"igs" Only "nngs" gets mirrors.
---@field name? string Shown to players. Accounts are kept under it.
---@field patience? Duration For a login there, and for each step of a mirror.
---@field encoding? string Of its text, as iconv names it, such as "Shift_JIS".

---@class Disconnect
---@field allowance? Duration A player's absence in the whole game.
---@field grace? Duration After a return, before anything runs again.
---@field free_returns? integer Later graces are paid from the allowance.
---@field together? Duration Two drops this close, and no return, make no result.
---@field after_restart? Duration Absence that is free after the server has restarted.

---@class Countdowns
---@field challenge? Duration
---@field confirmation? Duration Of a game that the queue has found.
---@field placement? Duration Of freely placed handicap stones.
---@field first_move? Duration
---@field button? Duration
---@field offer? Duration
---@field adjourned? Duration
---@field tidying? Duration
---@field tidying_after_change? Duration
---@field tidying_in_all? Duration
---@field proposal? Duration After a dispute.

---@class Ending
---@field passes_to_stop? integer Turns running that a player must pass to force the stop; 0 for never.
---@field guard? Duration After the opponent's change, before `done` is taken.
---@field resumptions? integer For each player.
---@field resume_grace? Duration
---@field adviser_rules? boolean Whether the adviser settles the disputed groups of which it is sure.
---@field adviser_nodes? integer The most that it may think.
---@field adviser_patience? Duration Before work that it has lost is asked for again.

---@class Event
---@field room string Whose other terms its games have. It must be declared above.
---@field starts? string Such as "2027-04-01T19:00+09:00". Without it an admin says when.
---@field pause? Duration Between rounds.
---@field wait? Duration For a player, before the game is forfeited.
---@field no_shows? integer Running, after which a player is withdrawn; 0 for never.
---@field round_days? integer Makes it a league, whose players choose when to play.
---@field division_size? integer With all play all, the most players in a division.
---@field promoted? integer From each division, and as many go down.
---@field system? "monrad"|"berger"|"double-berger"|"mcmahon"|"swiss"
---@field rounds? integer
---@field game? "go"
---@field size? integer
---@field rules? RuleSet It brings its own komi, unless the event or its room has one.
---@field komi? number
---@field time? string As a room's.
---@field max_stones? integer 0 makes every game even.
---@field handicap_reduction? integer Ranks of difference that earn no stone.
---@field keep_order? boolean Start numbers go by entry.
---@field order? "previous"|"start" Of equal scores in the pile.
---@field repeats? boolean Players may meet again when no other pairing exists.
---@field paid_absences? integer At half a point each.
---@field tiebreaks? string Such as "sos,sosos".
---@field title? string
---@field place? string
---@field country? string
---@field arbiter? string
---@field deputies? string
---@field first_day? string
---@field last_day? string
---@field time_note? string
---@field played_online? boolean Has no effect here, since the event is.
---@field bar? string The highest McMahon start, such as "4d". From here on, only for McMahon and Swiss.
---@field floor? string The lowest start.
---@field zero? string The rank that scores 0.
---@field handicap_bar? string The rank from which all count as equals for handicaps.
---@field handicap_by? "score"|"rank"
---@field bye_score? number
---@field bye_wins? number
---@field absent_score? number
---@field absent_wins? number
---@field keep_halves? boolean Of byes and absences.
---@field unplayed_half? boolean In tie-breaks.
---@field early_rounds? integer
---@field seeding? "slip"|"fold"|"random" In the early rounds.
---@field later_seeding? "slip"|"fold"|"random"
---@field by_rating? boolean Whether ratings order a group in the early rounds.
---@field later_by_rating? boolean
---@field float_down? "middle"|"top"|"bottom"
---@field float_up? "middle"|"top"|"bottom"
---@field make_up_floats? boolean
---@field club_gap? integer In groups.
---@field country_gap? integer
---@field club_letters? integer 0 compares whole names.
---@field exempt_rank? string
---@field exempt_top? boolean
---@field exempt_winners? boolean
---@field categories? string Such as "1d,10k".
---@field rank_by_category? boolean
---@field weight_new? integer
---@field weight_score? integer
---@field weight_home? integer
---@field weight_float? integer
---@field weight_seed? integer
---@field weight_colour? integer
---@field weight_category? integer
---@field weight_handicap? integer

---@class Panel
---@field votes? integer Matching ones that close a case.
---@field time? Duration For an appeal, and for a ruling.
---@field rated? boolean Whether a held game is rated by the adviser's count if nobody rules.

---@class Hold
---@field per_turn? Duration
---@field per_game? Duration Outside per-move periods.

---@class Handicap
---@field worth? number[] Nine numbers: the points that no stones are worth, and then 2 to 9.
---@field class_points? table<19|13|9, number> What one class is worth on each board.
---@field even_komi? number Between equal classes.
---@field half_point? boolean Whether to add half a point to a whole komi.

---@alias Condition string|integer|string[] As typed after `prefer`, such as "10 30 60"; or several of those.

---@class Conditions
---@field board? Condition
---@field time? Condition
---@field handicap? Condition
---@field placement? Condition
---@field rules? Condition
---@field gap? Condition
---@field classes? Condition
---@field stones? Condition
---@field move? Condition
---@field block? Condition
---@field blocks? Condition
---@field main? Condition
---@field byoyomi? Condition

---@class Room
---@field title? string
---@field number? integer What IGS clients call it.
---@field challenges? boolean
---@field guests? boolean Whether they may play.
---@field queue? boolean
---@field bots? boolean Whether they may play.
---@field estimates? boolean Whether the players of an unrated game may ask for an estimate.
---@field even_games? boolean Whether players may choose even games, or name stones and komi by hand.
---@field show_waiting? boolean Whether lists show who is in the queue.
---@field blind? boolean Whether pairings are confirmed without seeing the opponent or the terms.
---@field balance? boolean Whether the queue evens out stronger and weaker opponents.
---@field gather? Duration The longest that a balancing room lets arrivals gather.
---@field periods? integer Of byo-yomi, after main time.
---@field rated? boolean
---@field undo? boolean
---@field adjourn? boolean
---@field rules? RuleSet It brings its own komi, unless the room has one.
---@field size? integer
---@field komi? number
---@field time? string Such as "nhk:30/60/10".
---@field handicap? Handicap
---@field conditions? Conditions Of those who have saved none.
---@field presets? string[] The times that a seek can name.
---@field lag_credit? Duration
---@field disconnect? Disconnect
---@field countdowns? Countdowns
---@field hold? Hold
---@field ending? Ending
---@field panel? Panel

---@class Bot
---@field name string Up to 10 letters and digits.
---@field command? string A GTP engine and its arguments, for no shell. Double quotes keep blanks in a word.
---@field beginner? 1|2|3 The built-in engine at this level, in place of a command.
---@field visits? integer With this it plays through the analysis engine, in place of a command.
---@field rank? string From "9d" to "18k".
---@field class? integer From 1 to 108, in place of a rank.
---@field games? integer How many it plays at once.
---@field patience? Duration For any one answer of the engine.
---@field optional? boolean Whether to go without it if the program is missing.

---@class Analysis
---@field command string KataGo's analysis engine and its arguments, for no shell.
---@field visits? integer For each position.
---@field parallel? integer How many positions it is given at once.
---@field patience? Duration For its next answer.
---@field optional? boolean Whether to go without it if the program is missing.

---@param settings Analysis
function analysis(settings) end

---@param settings Listen
function listen(settings) end

---An admin's `configure` overrides these.
---@class Accounts
---@field registration? "open"|"approve"|"invite"|"closed"
---@field shortest_password? integer In characters, from 1 to 32.
---@field weakest_rank? string From "18k" to "30k".

---@param settings Accounts
function accounts(settings) end

---@class Site
---@field name? string
---@field url? string What players open, such as "https://go.example.org". Links in mail begin with it.
---@field logo? string The path of a picture of at most 64 KiB.
---@field welcome? string|string[] Each line is a paragraph.
---@field rules? string|string[] Likewise.
---@field embed? string[] The sites that may show boards and lists in a frame.
---@field closed? boolean Lets in no guests, and shows no games or tournaments before a login.

---@param settings Site
function site(settings) end

---For how many days each is kept, from 1 to 3650.
---@class Chat
---@field game_days? integer|"forever" The chat of games and studies.
---@field private_days? integer|"forever"
---@field room_days? integer|"forever" That of rooms and channels, and shouts.
---@field report_days? integer|"forever" Closed reports, and the moderators' log.

---@param settings Chat
function chat(settings) end

---@param settings Limits
function limits(settings) end

---@param settings Logging
function logging(settings) end

---@param settings Storage
function storage(settings) end

---@param settings Metrics
function metrics(settings) end

---@param settings Mail
function mail(settings) end

---@param name string
---@return fun(settings: Webhook)
function webhook(name) end

---@param settings Upstream
function upstream(settings) end

---@param name string
---@return fun(settings: Room)
function room(name) end

---@param settings Bot
function bot(settings) end

---@param name string
---@return fun(settings: Event)
function event(name) end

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

---- What a hook is given ----

---@alias Role "guest"|"member"|"moderator"|"panel"|"admin"

---@class Player
---@field name string
---@field display_name string In any script. Without one, the name.
---@field role Role
---@field class integer From 1, the strongest, to 108. Without one, 72.
---@field rank string From "9d" to "18k", or "NR".
---@field room string
---@field address string
---@field is_bot boolean
---@field wins integer
---@field losses integer
---@field games integer How many unfinished games they have, adjourned ones too.
---@field watching integer How many games they watch.

---@class Account
---@field name string
---@field display_name string
---@field role Role
---@field class integer
---@field rank string
---@field wins integer
---@field losses integer
---@field rating? number From their first rated game on.
---@field is_online boolean

---@alias RuleSet "japanese"|"korean"|"chinese"|"aga"|"nz"|"ing"|"tromp-taylor"

---@class Meeting
---@field room string
---@field black Player
---@field white Player
---@field size integer
---@field handicap integer
---@field komi number
---@field rules RuleSet
---@field time string Such as "nhk:30/60/10".
---@field is_rated boolean
---@field is_private boolean Of such a game, policies hear only the proposal and any case.

---@class Proposal: Meeting
---@field is_for_queue boolean False for a challenge.

---@class Game: Meeting
---@field id integer
---@field moves integer
---@field result? string Once it is over, as in SGF: "B+6.5", "W+R", "0" or "Void".
---@field reason? string Such as "count", "resignation", "time", "absence" or "ruling".
---@field winner? Player
---@field loser? Player

---@class Report
---@field id integer
---@field reporter string
---@field name string Of the one who is reported.
---@field text string The reporter's own words; may be empty.

---@class Terms
---@field size? integer
---@field handicap? integer Stones for Black.
---@field komi? number
---@field time? string

---@class GameTerms: Terms
---@field room? string Whose rules it has. By default, Black's.

---@class LocalTime
---@field year integer
---@field month integer From 1 to 12.
---@field day integer
---@field weekday "monday"|"tuesday"|"wednesday"|"thursday"|"friday"|"saturday"|"sunday"
---@field hour integer From 0 to 23.
---@field minute integer

---- Policies, commands and timers ----

---@alias Channel "say"|"tell"|"kibitz"|"shout"|"yell"

---A hook named may_* returns true to allow, or false and a reason.
---@class Policy
---@field rooms? string[] Where it holds. By default, everywhere.
---@field hears_blind_cancels? boolean Whether on_cancel is called in a blind room. Then keep the secret.
---@field may_enter? fun(player: Player, room: string): boolean?, string?
---@field may_play? fun(player: Player, room: string, is_for_queue: boolean): boolean?, string?
---@field may_watch? fun(player: Player, game: Game, way: "observe"|"look"|"list"): boolean?, string?
---@field may_register? fun(player: Player, room: string): boolean?, string?
---@field may_pair? fun(proposal: Proposal): boolean?, string?
---@field terms? fun(proposal: Proposal): Terms?
---@field on_chat? fun(player: Player, text: string, channel: Channel, to: string?): string|boolean?, string?
---@field on_arrive? fun(player: Player)
---@field on_depart? fun(player: Player)
---@field on_leave_game? fun(player: Player, game: Game) Their line has dropped. They may yet come back.
---@field on_cancel? fun(player: Player) They turned down a game that the queue found, or let it lapse.
---@field on_register? fun(player: Player) While they wait for approval, their role is still "guest".
---@field on_rename? fun(old_name: string, new_name: string)
---@field on_delete? fun(name: string) Forget what `state` holds on them.
---@field on_game_begin? fun(game: Game)
---@field on_game_end? fun(game: Game)
---@field on_report? fun(report: Report) A player has reported another to the moderators.
---@field on_case? fun(game: Game) A game is held for the panel, or appealed.

---@param hooks Policy
function policy(hooks) end

---@class Command
---@field help string The list of commands shows its first line.
---@field arguments? string[] Such as { "name:account", "minutes:number?", "reason:text?" }.
---@field role? Role The least that may use it.
---@field run fun(player: Player, ...): string|boolean?, string? The control socket has no player.

---@param name string Up to 20 small letters and _.
---@return fun(settings: Command)
function command(name) end

---Goes by UTC, so hours(1) is on the hour.
---@param interval Duration
---@param run fun()
function every(interval, run) end

---- Examples ----

---@class Use
---@field rooms? string[] Where it holds. By default, everywhere.

---@class Use_beginners: Use
---@field strongest? integer A class.
---@field teachers? string[]

---@class Use_cool_down: Use
---@field strikes? integer
---@field within? Duration Of the strike before.
---@field pause? Duration

---@class Use_ladder: Use
---@field reach? integer How many rungs above oneself one may challenge.
---@field patience? Duration Until a challenge lapses.
---@field terms? GameTerms

---@class Use_members_only: Use
---@field reason? string

---@class Use_opening_hours: Use
---@field from? string Such as "18:00".
---@field to? string
---@field days? string[] Such as { "thursday" }.

---@class Use_post_results: Use
---@field webhook? string
---@field service? "slack"|"discord"
---@field link? string The address of your site.
---@field rated_only? boolean
---@field bots? boolean Whether their games are posted too.

---@class Use_watch_limit: Use
---@field boards? integer For members.
---@field guests? integer

---@class Use_word_filter: Use
---@field words? string[] Masked where they are whole words.
---@field phrases? string[] Refused anywhere in a line.
---@field mask? string
---@field reason? string

---@param name string
---@return fun(settings: Use)
---@overload fun(name: "beginners"): fun(settings: Use_beginners)
---@overload fun(name: "cool_down"): fun(settings: Use_cool_down)
---@overload fun(name: "ladder"): fun(settings: Use_ladder)
---@overload fun(name: "members_only"): fun(settings: Use_members_only)
---@overload fun(name: "opening_hours"): fun(settings: Use_opening_hours)
---@overload fun(name: "post_results"): fun(settings: Use_post_results)
---@overload fun(name: "watch_limit"): fun(settings: Use_watch_limit)
---@overload fun(name: "word_filter"): fun(settings: Use_word_filter)
function use(name) end

---Gives the table back, with whatever `use` has given written over it.
---@generic T: table
---@param settings T
---@return T
function defaults(settings) end

---- The server ----

---Its actions are the admin's commands, and are carried out after the function has returned.
server = {}

---@alias Who Player|Account|string

---@param room? string
---@return string[] names
function server.players(room) end

---@param name string
---@return Player?
function server.player(name) end

---@param room? string
---@return integer[] ids
function server.games(room) end

---@param id integer
---@return Game?
function server.game(id) end

---@return integer seconds Since 1970.
function server.now() end

---@return LocalTime
function server.local_time() end

---@param text string
function server.announce(text) end

---@param who Who
---@param text string
function server.notify(who, text) end

---It waits for a member who is away.
---@param who Who
---@param text string
function server.message(who, text) end

---@param who Who
---@param reason? string
function server.kick(who, reason) end

---@param who Who
---@param duration? Duration By default an hour.
---@param reason? string
function server.mute(who, duration, reason) end

---@param who Who
function server.unmute(who) end

---@param who Who
---@param duration? Duration By default for good.
---@param reason? string
function server.ban(who, duration, reason) end

---@param who Who
function server.unban(who) end

---@param who Who
---@param class integer|string A class, or a rank such as "5k".
function server.setclass(who, class) end

---@param who Who
---@param role "member"|"moderator"|"panel"|"admin"
function server.setrole(who, role) end

---@param game Game|integer
---@param reason? string
function server.annul(game, reason) end

---@param black Who
---@param white Who
---@param terms? GameTerms
function server.startgame(black, white, terms) end

---@param webhook string The name of a declared one.
---@param body table|string A table is sent as JSON.
function server.post(webhook, body) end

---@param name string
---@param answer fun(account: Account?) Called a moment later.
function server.account(name, answer) end

---@param each fun(account: Account?) Called for each account by name, and last with nil.
function server.accounts(each) end

---- Stored state ----

---Up to 10,000 keys, which survive reloads and restarts.
state = {}

---@param key string
---@return any
function state.get(key) end

---@param key string Up to 100 bytes.
---@param value boolean|number|string|nil Up to 1,000 bytes. nil forgets the key.
---@param lifetime? Duration
function state.set(key, value, lifetime) end

---@param prefix? string
---@return string[]
function state.keys(prefix) end

---- Text ----

---One spelling for comparing: lower case, usual width, no invisible marks.
---@param text string
---@return string
function string.fold(text) end

---@param text string
---@param replace fun(word: string): string|false|nil
---@return string
function string.replace_words(text, replace) end
