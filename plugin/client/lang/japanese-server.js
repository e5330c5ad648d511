// What the server says in English, put into Japanese by its code. An admin's own words stay as they are.

/** @typedef {import("../base/protocol.js").Coded} Coded */

/** @type {Record<string, string | undefined>} */
const REFUSALS = {
  bad_argument: "入力した値は使えません。",
  bad_class: "段級位が範囲外です。",
  bad_conditions: "その対局条件は範囲外です。",
  bad_handicap: "その置石の数は、この盤では使えません。",
  bad_komi: "コミは −999 から 999 まで、半目単位で指定してください。",
  bad_name: "その名前は使えません。英字で始まる10文字までの英数字にしてください。",
  bad_record: "棋譜が壊れているため、読み込めません。",
  bad_size: "碁盤の一辺は2路から25路までです。",
  bad_time: "持ち時間が範囲外です。",
  bad_token: "もう一度ログインしてください。",
  board_changed: "盤面が変わりました。確認してから同意してください。",
  busy: "混み合っています。少し待ってからお試しください。",
  called: "対局相手が見つかっています。承諾するか、取り消してください。",
  cannot_die: "その石は無条件に生きています。",
  changed: "申込の条件が変わりました。もう一度確認してください。",
  counting: "計算中です。",
  disputed: "すでに異議が出ています。",
  full: "これ以上対局を始められません。",
  game_over: "対局は終わっています。",
  hand_busy: "先に石かボタンを放してください。",
  already_offered: "申し入れは一手につき一回までです。",
  ko: "コウはすぐには取り返せません。",
  name_in_use: "その名前は使われています。",
  no_account: "その名前は登録されていません。ゲストならパスワードは空欄にしてください。",
  no_advice: "今は自動判定を表示できません。",
  no_case: "該当する案件はありません。",
  no_challenge: "その申込はもうありません。",
  no_even_games: "この対局室は手合割で打つため、互先に限定できません。",
  no_game: "その対局は見つかりません。",
  no_offer: "その申し入れはもうありません。",
  no_player: "その人は見つかりません。",
  no_repetition: "同じ局面はまだ現れていません。",
  no_resumptions: "再開の回数が残っていないか、再開の権利を手放しています。",
  no_room: "その対局室はありません。",
  no_stone: "そこに石はありません。",
  not_adjourned: "その対局は打ち掛けではありません。",
  not_allowed: "この対局室や対局では、その操作はできません。",
  not_called: "承諾を待っている対局はありません。",
  not_fillable: "石を置けるのは、ダメか自分の地だけです。セキには置けません。",
  not_finished: "まだ終局していません。続けて打ってください。",
  not_in_play: "対局は停止しています。",
  not_open: "相手は申込を受け付けていません。",
  not_permitted: "その権限がありません。",
  not_playing: "対局中ではありません。",
  not_square: "IGSクライアントは正方形の盤しか表示できません。",
  not_stopped: "対局はまだ停止していません。",
  not_waiting: "対局待ちをしていません。",
  not_watching: "その対局を観戦していません。",
  not_your_fill: "そこに自分の置いた石はありません。",
  not_your_mark: "相手が付けた印は、相手にしか外せません。",
  not_your_turn: "相手の手番です。",
  nothing_to_undo: "戻せる手がありません。",
  occupied: "そこには石があります。",
  offer_pending: "別の申し入れが返事を待っています。",
  opponent_away: "再開できるのは、両者が接続しているときだけです。",
  other_room: "相手は別の対局室にいます。",
  outside_overlap: "持ち時間は、両者の条件の範囲内にしてください。",
  password_wanted: "その名前は登録済みです。パスワードを入力してください。",
  play_has_begun: "初手の後は変更できません。",
  player_away: "相手がまだ戻っていません。",
  playing: "対局中や対局待ちの間はできません。",
  proposal_made: "提出した案は変更できません。",
  queue_full: "対局待ちが満員です。",
  replaced: "別の場所からログインされました。",
  stalled: "サーバーが記録を保存できません。復旧をお待ちください。",
  still_placing: "先に残りの置石を置いてください。",
  suicide: "着手禁止点です。",
  too_few_passes: "連続パスの回数が足りません。",
  too_long: "文が長すぎます。",
  too_many: "数の上限に達しています。",
  too_many_guesses: "パスワードの誤りが続きました。しばらく待ってからやり直してください。",
  too_many_requests: "この対局での申し入れと印の上限に達しました。",
  too_soon: "相手が盤面を変えたところです。確認してから同意してください。",
  upstream_down: "接続先のサーバーにつながっていません。",
  upstream_slow: "接続先のサーバーの応答を待っています。",
  would_capture: "その石は相手の石を取ってしまいます。打つには対局を再開してください。",
  wrong_password: "パスワードが違います。",
};

/** @type {Record<string, string | undefined>} */
const SETTINGS = {
  board: "碁盤",
  time: "時間方式",
  handicap: "手合",
  placement: "置き方",
  gap: "再戦間隔",
  classes: "クラス差",
  stones: "置石の上限",
  move: "一手の秒数",
  block: "考慮時間",
  blocks: "考慮回数",
  main: "持ち時間",
  byoyomi: "秒読み",
};

/** @type {Record<string, string | undefined>} */
const ANNOUNCEMENTS = {
  appeal: "相手が審査会に申し立てました。裁定までは今の結果が有効です。",
  case: "審査会に新しい案件があります。",
  mirror_lost: "この対局は接続先のサーバーに表示されなくなりました。対局は続きます。",
  room_closed: "対局室が閉じられたため、別の対局室に移りました。",
  stalled: "サーバーが記録を保存できないため、時計を止めています。",
  upstream_down: "接続先のサーバーとの回線が切れています。ここでの対局は続きます。",
  upstream_up: "接続先のサーバーに再びつながりました。",
};

/** Those of the shipped configuration. @type {Record<string, string | undefined>} */
const ROOM_TITLES = {
  "Free play": "自由対局室",
  "Rated games, paired blind": "公式対局室",
  "Friendly games, with undo and adjournment": "親睦対局室",
};

/** @type {Record<string, string | undefined>} */
const SANCTIONS = {
  muted: "管理者により発言を禁止されています",
  banned: "管理者により入場を禁止されています",
  kicked: "管理者により退出させられました",
};

/** @param {Coded} coded */
function describeSanction({ code, text, sanction }) {
  const endS = sanction?.until_unix_s;
  const end = endS && new Date(endS * 1000).toLocaleString("ja", { dateStyle: "long", timeStyle: "short" });
  // A goodbye has the admin's words only at the end of its text.
  const reason = sanction?.reason ?? text.match(/: (.*)/)?.[1];
  return `${SANCTIONS[code]}${end ? `（${end}まで）` : ""}。${reason ? `理由：${reason}` : ""}`;
}

/** @param {Coded} coded */
export function refusal(coded) {
  const { code, text, setting = "" } = coded;
  if (code === "no_terms")
    return `「${SETTINGS[setting] ?? "対局条件"}」が合わないため、対局は成立しません。`;
  return SANCTIONS[code] ? describeSanction(coded) : (REFUSALS[code] ?? text);
}

/** @param {Coded} coded */
export function announcement(coded) {
  const { code, text } = coded;
  if (code === "remote_game")
    return text.includes("referees")
      ? "この対局の時計と計算は接続先のサーバーのものです。回線が切れても席は残りますが、時計は進みます。"
      : "接続先のサーバーの対局を、ここでは正しく表示できません。";
  return SANCTIONS[code] ? describeSanction(coded) : (ANNOUNCEMENTS[code] ?? text);
}

/** @param {string} title */
export const roomTitle = (title) => ROOM_TITLES[title] ?? title;

/** The two rulers that are no account have fixed names. @param {import("../base/protocol.js").Summary} game */
export function ruling({ ruling: { by, reason } = { by: "", reason: "" } }) {
  if (by === "the time limit") return "期限までに審査会の裁定がありませんでした。";
  return by && `${by === "the panel" ? "審査会" : by}による裁定：${reason}`;
}
