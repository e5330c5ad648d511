// The Japanese words from the stop to the panel's ruling.

/** @typedef {typeof import("./english-ending.js")} English */

export const colors = { black: "黒", white: "白" };

/** @param {number} count Whole or half. */
export const points = (count) => (count === 0.5 ? "半目" : `${Math.floor(count)}目${count % 1 ? "半" : ""}`);

/** @param {number} margin Black's. */
const lead = (margin) => (margin ? `${margin > 0 ? "黒" : "白"}の${points(Math.abs(margin))}勝ち` : "持碁");

/** @type {English["ending"]} */
export const ending = {
  tidy: "対局を停止しました。地を確認します。",
  tidying: "対局者が死に石を確認しています。",
  propose: "自分の案を作ってください。",
  proposing: "意見が分かれたため、両者が案を作っています。",
  counting: "計算しています。",
  awaitingDone: (name) => `${name}さんの同意を待っています。`,
  awaitingProposal: (name) => `${name}さんの案を待っています。`,
  markStep: (name, color) => `${name}さん（${colors[color]}）の死に石をクリックします。`,
  fillStep: "ダメと手入れはクリックで詰められます。詰めなくても計算は同じです。",
  acceptStep: "盤面が正しければ同意します。",
  proposalSteps: [
    "この盤には、自分が付けたか同意した印と、相手が自分で認めた死に石の印が付いています。相手には見えません。",
    "死んでいると思う石に、黒白とも印を付けます。",
    "案を提出します。食い違うところは、自動判定か審査会が決めます。",
  ],
  submitEndsResuming: "今ならまだ対局を再開できます。案を提出すると、再開できなくなります。",
  theyMayResume: (name) => `${name}さんは、まだ対局を再開できます。`,
  noShow: (name) => `再開の後、${name}さんは一手も打ちませんでした。このままの盤面で計算します。`,
  signs: {
    dame: "ダメ",
    reinforce: "手入れ（差し引き済み）",
    open: "開いている境界（死に石があれば印を付け、なければふさぎます）",
    gap: "開いている境界",
    living: "自動判定では生き",
    advised: "自動判定では死に石",
    unsure: "自動判定では不明",
    disputed: "争いのある石",
  },
  lead,
  string: (color, point, count) => `${colors[color]}${point}${count > 1 ? `（${count}子）` : ""}`,
  list: (names, leftOut) => names.join("、") + (leftOut ? `、ほか${leftOut}か所` : ""),
  standing: (margin) => `現在の計算：${lead(margin)}`,
  adviserSilent: "公式対局では、再開できる間は自動判定を表示しません。",
  adviserFindsNone: "自動判定では死に石はありません。",
  followAdviser: "判定どおりに印を付ける",
  accept: "計算に同意する",
  acceptAnyway: "それでも同意する",
  submit: "案を提出する",
  submitAnyway: "それでも提出する",
  lookFirst: (leftS) => `盤面が変わりました（${leftS}）`,
  readFirst: (leftS) => `注意を読んでください（${leftS}）`,
  theyFindUnsettled: "相手は、勝敗に関わる手が残っているが再開はしない、と宣言しています。",
  disagree: "同意できないとき",
  ways: { resume: "対局を再開", dispute: "異議を出す", unsettled: "未解決を宣言" },
  resumeLine: (left) => `盤上で決着をつけます。相手から打ちます。残り${left}回。`,
  disputeLine:
    "互いに伏せて案を出し、自動判定か審査会が決めます。自分からは再開できなくなります。相手は再開できます。",
  unsettledLine: "勝敗に関わる手が残っていても再開しません。両者が宣言すると両負けです。",
  goAhead: "実行する",
};

/** @type {English["warning"]} */
export const warning = {
  title: "ちょっと待って！ 自動判定では、この盤面よりもあなたに良い結果になります。",
  alive: (places) => `死に石の印がありますが、自動判定では生きています：${places}。`,
  dead: (places) => `印がありませんが、自動判定では死に石です：${places}。`,
  gaps: (places) => `地の境界が開いています：${places}。`,
  unfinished: "まだ最後まで打たれていません。",
  remedies: {
    mark: "クリックすると印が付きます。",
    unmark: "クリックすると印が外れます。",
    dispute: "生きていると思うなら「異議を出す」を押してください。",
    fill: "そこをクリックしてふさぐか、「対局を再開」を押してください。",
    fillOnly: "そこをクリックしてふさいでください。",
    resume: "ふさぐには「対局を再開」を押してください。",
    playOn: "続きを打つには「対局を再開」を押してください。",
    leave: "もうふさげませんが、勝敗を決めるときに考慮されます。",
    look: "先に進む前に、もう一度盤面を見てください。",
  },
};

/** @type {English["decision"]} */
export const decision = {
  by: {
    players: "死に石は、両者の合意で決まりました。",
    adviser: "両者の合意がなかったところは、自動判定（サーバーの判定）で決めました。",
    panel: "対局者にも自動判定にも決められないところに勝敗がかかっていたため、審査会に回されました。",
    failure: "自動判定が答えを出せなかったため、審査会に回されました。",
    no_show: "対局の再開後、負けた側は期限までに一手も打ちませんでした。",
  },
  beforeRuling: "裁定の前の経過：",
  dead: (places) => `死に石：${places}。`,
  alive: (places) => `生きている石：${places}。`,
  undecided: (places) => `決まらなかった石：${places}。`,
  gaps: (places) => `開いている境界：${places}。`,
  unfinished: "最後まで打たれておらず、盤上に広く未確定のところがあります。",
  eitherWay: "そこがどうなっても勝者は同じです。差は最も小さい場合で数えています。",
  silent: (name) => `${name}さんは期限内に返事がなく、自動判定が代わりに案を出しました。`,
};

/** @type {English["panel"]} */
export const panel = {
  title: "審査会",
  open: "審査中の案件",
  closed: "裁定済みの案件",
  noCases: "ありません。",
  own: "あなたの申し立てと案件",
  see: "案件を見る",
  appeal: "審査会に申し立てる",
  appealed: "申し立てを受け付けました。裁定までは今の結果が有効です。",
  kinds: { dispute: "死活の争い", repetition: "同形反復", appeal: "不服申し立て" },
  replay: "棋譜を再生",
  position: "局面",
  adviser: "自動判定",
  votes: "投票",
  ruling: "裁定",
  reason: "理由",
  vote: "投票する",
  voted: "投票を記録しました。",
  rulings: { black: "黒の勝ち", white: "白の勝ち", jigo: "持碁", none: "無勝負", "both-lose": "両負け" },
  sharedBoard: "両者が認めた盤面",
  onceClosed: (standing) => `${standing}（開いている境界をふさいだ場合）`,
  againstAdviser: "自動判定と違う石",
  noDifference: "死に石は、両者も自動判定も同じです。",
  playersDiffer: (places) => `両者の案が食い違う石：${places}。`,
  adviserDiffers: (places) => `両者の盤面は同じです。自動判定と違う石：${places}。`,
  appealedBy: (name, result) => `${name}さんが次の結果に不服を申し立てています：${result}`,
  span: (days, hours, minutes) =>
    [days && `${days}日`, hours && `${hours}時間`, minutes && `${minutes}分`].filter(Boolean).join(""),
  toAppeal: (span) => `申し立ての期限まで${span}`,
  toRule: (span) => `裁定の期限まで${span}`,
  isClosed: "審査は終わりました",
  due: (date) => `期限 ${date}`,
  cycle: (count) => `${count}手ごとに同じ局面になります。`,
  proposal: (name, color) => `${colors[color]}の案（${name}）`,
  needs: (count, fallback) => `同じ票が${count}票で決まります。期限までに裁定がない場合：${fallback}`,
};
