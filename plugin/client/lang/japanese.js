// The page's words in Japanese.
import { digits } from "../base/clock.js";
import { colors, decision, ending, panel, points, warning } from "./japanese-ending.js";
import { announcement, refusal, roomTitle, ruling } from "./japanese-server.js";
import { opponentOf } from "../base/protocol.js";

/** @param {number} durationMs */
const length = (durationMs) => (durationMs % 60000 ? `${durationMs / 1000}秒` : `${durationMs / 60000}分`);

/** @param {{width: number, height: number}} board */
const size = ({ width, height }) => (width === height ? `${width}路` : `${width}×${height}`);

/** @param {string} name */
const rank = (name, isUncertain = false) =>
  name === "NR"
    ? "段級位なし"
    : name.replace(/^1d$/, "初d").replace("d", "段").replace("k", "級").replace("p", "段（プロ）") +
      (isUncertain ? "?" : "");

const offers = { undo: "待った", adjourn: "打ち掛け", komi: "コミの変更", no_result: "無勝負" };

/** @param {import("../base/protocol.js").Time} time */
function describeTime({ system, main_ms, period_ms, extra_ms, count }) {
  const first = main_ms ? `持ち時間${length(main_ms)}、` : "";
  return {
    untimed: "時間無制限",
    absolute: `${length(main_ms)}切れ負け`,
    fischer: `${first}一手ごとに${length(extra_ms)}加算`,
    canadian: `${first}${length(period_ms)}で${count}手`,
    byoyomi: `${first}秒読み${length(period_ms)}×${count}回`,
    nhk: `${first}一手${length(period_ms)}、考慮時間${length(extra_ms)}×${count}回`,
  }[system];
}

/** @type {typeof import("./english.js").english} */
export const japanese = {
  name: "Tachiai",
  tagline: "ネット囲碁の立会人",
  colors,

  signIn: {
    name: "名前",
    nameHint: "英字で始まる10文字までの英数字",
    password: "パスワード",
    passwordHint: "空欄のままならゲストとして入れます。",
    asGuest: "ゲストで入る",
    asMember: "ログイン",
    justLook: "名前を入れずに見る",
  },

  bar: {
    lobby: "ロビー",
    toGame: "対局に戻る",
    register: "名前を登録",
    registerHint: "パスワードを決めると、この名前をずっと使えます。",
    registerAction: "登録する",
    signOut: "ログアウト",
    offline: "サーバーとの接続が切れました。再接続しています…",
    unreachable: "サーバーに接続できません。",
    reload: "ページの一部を読み込めませんでした。再読み込みしてください。",
    finishFirst: "先に自分の対局を終えてください。",
    yourMove: "あなたの手番",
    challenged: "対局の申込",
  },

  settings: {
    title: "設定",
    language: "言語",
    theme: "配色",
    automatic: "自動",
    themes: { light: "ライト", dark: "ダーク" },
    lag: "着手に必要な押し続け時間（ミリ秒）",
    lagHint: "これより短く押しても着手になりません。0にすると、クリックですぐ打ちます。",
    sound: "石音と呼び出し音",
    voice: "秒読みと呼び出しの音声",
    notify: "呼び出しを通知でも受け取る",
  },

  account: {
    changePassword: "パスワードを変更",
    oldPassword: "今のパスワード",
    newPassword: "新しいパスワード",
    again: "確認のためもう一度",
    changeHint: "ほかのブラウザでは、ログインし直しになります。",
    change: "変更する",
    differ: "新しいパスワードが一致しません。",
    changed: "パスワードを変更しました。",
    blocks: "ブロックした人",
    blockHint: "ブロックした人のチャットと申込は届きません。公式対局では組み合わされることがあります。",
    noBlocks: "誰もブロックしていません。",
    block: "ブロック",
    unblock: "ブロック解除",
  },

  voice: {
    called: "対局の準備ができました。",
    challenged: "対局の申し込みがあります。",
    loadRequested: "打ち継ぎの申し込みがあります。",
    overtime: "秒読みに入ります。",
    reserves(system, reserves) {
      const noun = system === "nhk" ? "考慮時間" : "秒読み";
      return reserves ? `${noun}、残り${reserves}回です。` : `最後の${noun}です。`;
    },
    // A timekeeper counts the last ten seconds upwards.
    count: (leftS, isPerMove) => (leftS >= 10 ? `残り${leftS}秒` : `${isPerMove ? 10 - leftS : leftS}`),
  },

  queue: {
    find: "対局する",
    stop: "待つのをやめる",
    waiting: "対局待ち",
    rest: "休憩（申込をすべて断る）",
    called: "対局相手が見つかりました",
    blind: "この対局室では、両者が承諾するまで相手と手合は表示されません。",
    confirm: "承諾する",
    confirmed: "相手の承諾を待っています",
    adjust: "時間を変える",
    adjustHint: "両者の条件の範囲内で一度だけ変えられます。相手には改めて確認します。",
    confirmAdjusted: "この時間で承諾する",
    adjusted: "相手が時間を変更しました。",
    returned: "対局は成立しませんでした。順番はそのままで待ち続けます。",
    lapsed: "時間内に承諾がなかったため、対局待ちを終了しました。",
    youPlay: (color) => (color ? `あなたは${colors[color]}番です。` : "手番はニギリで決めます。"),
    wish: (terms) => `希望：${size(terms)} · ${describeTime(terms.time)}`,
    aboutRoom: (room, isShutOut) =>
      [
        room.terms.rated ? "勝敗はレーティングに反映されます。" : "レーティングは変わりません。",
        room.blind && "相手は承諾後にわかります。",
        !room.challenges && "直接の申込はできません。",
        isShutOut && "ここで打つには名前の登録が必要です。",
      ]
        .filter(Boolean)
        .join(""),
  },

  conditions: {
    open: "対局条件",
    title: "この対局室での対局条件",
    hint: "手合と時間は、両者の条件から自動で決まります。変更はすぐに保存されます。",
    ownRank: "自分の棋力",
    everything: "すべての設定",
    choices: {
      board: { label: "碁盤", values: { 9: "9路", 13: "13路", 19: "19路" } },
      time: { label: "時間方式", values: { nhk: "NHK杯方式", main: "持ち時間と秒読み" } },
      handicap: { label: "手合", values: { table: "手合割どおり", even: "常に互先" } },
      placement: { label: "置き方", values: { fixed: "星に置く", free: "自由置碁" } },
    },
    insistHint: "希望は相手に譲ることがあります。「絶対」にしたものは譲りません。",
    insist: (label) => `${label}は絶対`,
    gap: "再戦間隔（間に打つ局数）",
    forBoard: "下の数値を設定する碁盤",
    columns: ["最小", "希望", "最大"],
    numbers: {
      classes: "クラス差",
      stones: "置石の上限",
      move: "一手（秒）",
      block: "考慮時間（秒）",
      blocks: "考慮回数",
      main: "持ち時間（分）",
      byoyomi: "秒読み（秒）",
    },
    reset: "対局室の標準に戻す",
    against: "この相手との手合を見る",
    class: (number, name) => `${name}（クラス${number}）`,
  },

  ending,
  warning,
  decision,
  panel,

  replay: {
    move: "手数",
    back: "一手戻る",
    forward: "一手進む",
    latest: "最新の局面へ",
    lookingBack: "過去の局面を表示しています。",
    copyLink: "リンクをコピー",
    copied: "リンクをコピーしました。",
    inAddressBar: "リンクはアドレス欄にあります。",
  },

  profile: {
    games: "最近の対局",
    noGames: "終わった対局はまだありません。",
    noRating: "公式対局を打つとグラフが表示されます。",
    record: (wins, losses) => `${wins}勝${losses}敗`,
    rating: (rating, deviation, number) => `レーティング ${rating} ± ${deviation}、クラス${number}`,
    graph: (first, last) => `レーティングの推移：${first}から${last}`,
    rated: (rating, name) => `レーティングは${rating}（${name}）になりました。`,
  },

  lobby: {
    bot: "ボット",
    waiting: "対局待ち",
    watching: "観戦中",
    stopWatching: (pairing) => `${pairing} の観戦をやめる`,
    side: (side) => (side.rank === "NR" ? side.name : `${side.name} ${rank(side.rank)}`),
    room: "対局室",
    players: "参加者",
    you: "あなた",
    guest: "ゲスト",
    playing: "対局中",
    resting: "休憩中",
    alone: "まだ誰もいません。別のタブで別の名前で入ると、対局を試せます。",
    games: "進行中の対局",
    noGames: "進行中の対局はありません。",
    adjourned: "打ち掛けの対局",
    results: "あなたの最近の対局",
    challenge: "申込",
    watch: "観戦",
    open: "開く",
    load: "打ち継ぐ",
    accept: "受ける",
    decline: "断る",
    withdraw: "取り下げる",
    chat: "チャット",
    message: "話す",
    listener: "宛先",
    everybody: "全員",
    messageTo: (name) => `${name}さんと話す`,
    inRoom: (room) => `${room}に在室`,
    pairing: (game) => `${game.black.name} – ${game.white.name}`,
    challengeFrom: (name) => `${name}さんから対局の申込です`,
    challengeTo: (name) => `${name}さんの返事を待っています`,
    yourColor: (color) => (color ? `あなたの${colors[color]}番` : "ニギリ"),
    declined: (name) => `${name}さんへの申込は成立しませんでした。`,
    loadFrom: (name) => `${name}さんから打ち継ぎの申込です`,
    loadTo: (name) => `${name}さんが打ち継ぎに応じるのを待っています`,
    loadDeclined: (name) => `${name}さんは、今は打ち継ぎません。対局は打ち掛けのままです。`,
    loadLapsed: "打ち継ぎの申込は終了しました。対局は打ち掛けのままです。",
    missed: (result) => `不在の間に対局が終わりました。${result}`,
  },

  upstream: {
    title: (name) => `接続先のサーバー（${name}）`,
    line: "接続先へのコマンド",
    hint: "stats、channels、help など、接続先のコマンドが使えます。",
    isThere: "接続先のサーバー",
    referees: "この対局は接続先のサーバーが進行します。",
    limits: "この対局は接続先のサーバーが進行するため、時間方式はこれだけです。",
    undo: "待った",
    undoInCount: "印を戻す",
  },

  challenge: {
    title: (name) => `${name}さんに対局申込`,
    byConditions: "自分の対局条件で申し込む",
    byConditionsHint: "手合と時間は、両者の棋力と対局条件から決まります。",
    byHand: "条件を指定する場合",
    size: "碁盤",
    color: "自分の手番",
    drawn: "ニギリ",
    handicap: "置石",
    none: "なし",
    komi: "コミ",
    system: "時間方式",
    systems: {
      nhk: "NHK杯方式",
      byoyomi: "持ち時間と秒読み",
      canadian: "カナダ式",
      fischer: "フィッシャー方式",
      absolute: "切れ負け",
      untimed: "時間無制限",
    },
    mainMinutes: "持ち時間（分）",
    moveSeconds: "一手（秒）",
    blockSeconds: "考慮（秒）",
    blocks: "考慮回数",
    periodSeconds: "秒読み（秒）",
    periodMinutes: "規定時間（分）",
    periods: "回数",
    stones: "手数",
    incrementSeconds: "加算（秒）",
    send: "この条件で申し込む",
  },

  cancel: "やめる",
  close: "閉じる",
  send: "送信",
  listCut: "件数が多いため、一部だけを表示しています。",

  table: {
    board: "碁盤。矢印キーで点を選び、エンターキーで打ちます。",
    boardToWatch: "碁盤。矢印キーで手順をたどれます。",
    pass: "パス",
    resign: "投了",
    undo: "待ったを頼む",
    adjourn: "打ち掛けを頼む",
    adjudicate: "判定",
    adjudicateLine:
      "同形反復です。「判定」で無勝負を申し入れます。断られて再び申し入れると、審査会が裁定します。",
    forceStop: "対局を停止して計算",
    forcedStop: {
      asked: "終局しているかどうか、自動判定が調べています。あなたの時計は止まっています。",
      refused: "自動判定では、まだ終局していません。続けて打ってください。",
    },
    playHere: "ここに打つ",
    tooShort: (point) => `${point}ですか？ 少し長く押すとそのまま打てます。`,
    pointHolds: (point, color) => (color ? `${point}、${colors[color]}` : point),
    played: (color, point, captures) =>
      `${colors[color]}、${point === "pass" ? "パス" : point}${captures ? `、${captures}子取り` : ""}。`,
    toPropose: (leftMs) => `残り${digits(leftMs)}。過ぎると自動判定が案になります。`,
    agree: "応じる",
    refuse: "断る",
    download: "SGFを保存",
    say: "対局相手へ",
    kibitz: "観戦者へ",
    shout: "全員へ",
    confirm: { pass: "パスしますか？", resign: "投了しますか？", adjudicate: "無勝負を申し入れますか？" },
    confirmed: { pass: "パスする", resign: "投了する", adjudicate: "申し入れる" },
    accepted: "同意済み",
    winner: "勝ち",
    yourMove: "あなたの手番です。",
    adjourned: "打ち掛けになりました。",
    unwatched: "この盤面はもう更新されません。",
    toPlay: (name) => `${name}さんの手番です。`,
    passed: (name) => `${name}さんがパスしました。`,
    place: (count) => `置石をあと${count}子置いてください。`,
    placing: (name, count) => `${name}さんが置石をあと${count}子置きます。`,
    toPlace: (leftMs) => `残り${digits(leftMs)}。過ぎると残りは星に置かれます。`,
    move: (number) => `${number}手目`,
    prisoners: (count) => `アゲハマ ${count}`,
    sum: ({ territory, prisoners }, komi) =>
      `地${territory} + アゲハマ${prisoners}${komi ? ` ${komi < 0 ? "−" : "+"} コミ${Math.abs(komi)}` : ""}`,
    overtime: (time, clock) =>
      ({
        untimed: "時間無制限",
        absolute: "",
        fischer: `一手 +${length(time.extra_ms)}`,
        canadian: `${clock.main_ms ? "その後" : "あと"}${clock.stones}手`,
        byoyomi: `秒読み${clock.reserves + 1}回`,
        nhk: `考慮 残り${clock.reserves}回`,
      })[time.system],
    away: (name, leftMs) => `${name}さんの接続が切れています。復帰の期限まで${digits(leftMs)}。`,
    stopped: "時計は止まっています。",
    grace: (leftMs) => `あと${digits(leftMs)}で時計が動きます。`,
    firstMove: (leftMs) => `初手の期限まで${digits(leftMs)}。`,
    toAgree: (leftMs) => `同意の期限まで${digits(leftMs)}。`,
    adviserBusy: "自動判定が混み合っています。待っても結果は変わりません。",
    standsStill: (leftMs) => `自動判定が混み合っているため、残り時間は${digits(leftMs)}で止めています。`,
    offer: (name, { kind, komi }) =>
      `${name}さんが${offers[kind]}${kind === "komi" ? `（${komi}）` : ""}を申し入れています。`,
  },

  terms: (terms, inPlaceOfTime) =>
    [
      size(terms),
      terms.handicap && `${terms.handicap}子${terms.free_placement ? "（自由置碁）" : ""}`,
      terms.komi ? `${terms.komi < 0 ? "逆" : ""}コミ${points(Math.abs(terms.komi))}` : "コミなし",
      inPlaceOfTime ?? describeTime(terms.time),
    ]
      .filter(Boolean)
      .join(" · "),

  time: describeTime,
  reverseKomi: (count) => `逆コミ：白が黒に${points(count)}出します。`,
  rank,
  date: (unixS) => new Date(unixS * 1000).toLocaleDateString("ja", { dateStyle: "long" }),
  roomTitle,
  refusal,
  announcement,
  ruling,

  result(game) {
    if (!game.result) return "";
    const { winner, reason, text } = game.result;
    /** @type {Record<string, string>} */
    const undecided = {
      count: "持碁です。",
      absence: "無勝負：両者とも接続が切れ、戻りませんでした。",
      no_first_move: "無勝負：初手が期限内に打たれませんでした。",
      no_agreement: "無勝負：期限内に計算の同意がありませんでした。",
      unsettled: "両負け：勝敗に関わる手が残り、どちらも再開しませんでした。",
      repetition: "同形反復により無勝負です。",
      held_dispute: "勝敗預かり：審査会が裁定します。",
      held_repetition: "同形反復で勝敗預かり：審査会が裁定します。",
      ruled_jigo: "裁定により持碁です。",
      ruled_both_lose: "裁定により両負けです。",
      expiry: "無勝負：打ち継がれませんでした。",
    };
    if (!winner) return undecided[reason] ?? "無勝負です。";
    const loser = game[opponentOf(winner)].name;
    /** @type {Record<string, string>} */
    const ways = {
      count: `${points(Number(text.slice("B+".length)))}勝ち`,
      resignation: "中押し勝ち",
      time: "時間切れ勝ち",
      ruling: "裁定勝ち",
      absence: `勝ち（${loser}さんの接続切れ）`,
      no_first_move: `勝ち（${loser}さんが初手を打たず）`,
    };
    return `${game[winner].name}さん（${colors[winner]}）の${ways[reason] ?? "勝ち"}。`;
  },

  event(game, event) {
    const name = event.who ? `${game[event.who].name}さん` : "";
    /** @type {Record<string, string>} */
    const lines = {
      undo: "一手戻しました。",
      handicap: `${name}が置石を${game.terms.handicap}子にしました。`,
      place: name ? "" : `時間切れのため、置石を${event.point}に置きました。`,
      komi: `コミは${game.terms.komi}になりました。`,
      refusal: name ? `${name}が断りました。` : "申し入れは時間切れになりました。",
      time_added: `${name}に${length(event.added_ms ?? 0)}が加えられました。`,
      time_taken: `${name}の持ち時間から罰則で${length(event.taken_ms ?? 0)}が引かれました。`,
      drop: `${name}の接続が切れました。`,
      return: `${name}が戻りました。`,
      stop: event.no_show ? ending.noShow(game[event.no_show].name) : "",
      resume: `${name}が対局を再開しました。相手から打ちます。`,
      dispute: `${name}が異議を出しました。`,
      silence: `${name}から期限内に返事がありませんでした。`,
      unsettled: `${name}が未解決を宣言しました。`,
      suspend: "サーバーを再起動しています。",
    };
    return lines[event.event];
  },
};
