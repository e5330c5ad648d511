/* What the sheets say, in English, Japanese and Swedish. The labels of the list of players are ones that
 * text/roster_header.c knows. */
#pragma once

#include "server/sheet/sheet.h"

/* A run of words that an enumerator of the core indexes is in that enumerator's order. */
// clang-format off
#define SHEET_WORDS(X) \
    X(NOTHING, "", "", "") \
    X(LANGUAGE, "English", "日本語", "Svenska") \
    /* enum sheet_kind */ \
    X(PLAYERS, "Players", "参加者", "Deltagare") \
    X(PAIRINGS, "Pairings", "組み合わせ", "Lottning") \
    X(SEATS, "Find your board", "席の案内", "Hitta ditt bord") \
    X(STANDINGS, "Standings", "順位表", "Ställning") \
    X(CROSSTABLE, "Cross-table", "対戦表", "Korstabell") \
    X(CARDS, "Cards", "対局カード", "Spelarkort") \
    X(PENALTIES, "Penalties", "罰則", "Bestraffningar") \
    X(PROTESTS, "Protests", "異議申し立て", "Protester") \
    /* Headings and notes; a # stands for a number */ \
    X(EVENTS, "Tournaments", "大会一覧", "Turneringar") \
    X(FINAL, "Final standings", "最終順位", "Slutställning") \
    X(OF_ROUND, ", round #", "（第#回戦）", ", rond #") \
    X(AFTER_ROUND, " after round #", "（第#回戦終了時）", " efter rond #") \
    X(DURING_ROUND, " during round #", "（第#回戦の途中）", " under rond #") \
    X(ROWS, "#-# of #", "#-#（全#件）", "#-# av #") \
    X(EMPTY, "Nothing yet.", "まだありません。", "Inget ännu.") \
    X(TIES, "Equal scores are parted by: ", "同点の順位の決め方：", "Vid lika poäng avgör: ") \
    X(COMMA, ", ", "、", ", ") \
    X(STOP, ".", "。", ".") \
    X(BARE_NUMBER, "#", "#", "#") \
    X(GAME_KEY, "Each round gives the opponent's start number, the colour (● or b is Black) and the points; + and - are forfeits. ", \
      "各回戦は相手の番号、手番（● は黒）、得点の順です。+ は不戦勝、- は不戦敗です。", \
      "Varje rond visar motståndarens startnummer, färg (● eller s är svart) och poäng; + och - är w.o. ") \
    X(DOWNLOAD, "Download", "ダウンロード", "Ladda ner") \
    X(PREVIOUS, "Previous", "前へ", "Föregående") \
    X(NEXT, "Next", "次へ", "Nästa") \
    X(ARBITER, "Arbiter: ", "審判：", "Domare: ") \
    X(MINUTES, "# min", "#分", "# min") \
    X(SECONDS, "# s", "#秒", "# s") \
    /* ta_sport, ta_system, ta_pace, ta_stage */ \
    X(GO, "Go", "囲碁", "Go") \
    X(CHESS, "Chess", "チェス", "Schack") \
    X(MONRAD, "Monrad, # rounds", "スイス式（モンラッド）#回戦", "Monrad, # ronder") \
    X(BERGER, "all play all", "総当たり", "Berger") \
    X(DOUBLE_BERGER, "all play all twice", "2回総当たり", "dubbelrondig Berger") \
    X(BLITZ, "blitz", "ブリッツ", "blixt") \
    X(RAPID, "rapid", "ラピッド", "snabbpartier") \
    X(LONG, "long games", "長時間", "långpartier") \
    X(OPEN, "Open for entry", "受付中", "Anmälan pågår") \
    X(UNDER_WAY, "Under way", "進行中", "Pågår") \
    X(FINISHED, "Finished", "終了", "Avslutad") \
    /* Columns */ \
    X(EVENT, "Tournament", "大会", "Turnering") \
    X(GAME, "Game", "種目", "Spel") \
    X(DATE, "Date", "開催日", "Datum") \
    X(NUMBER, "No.", "番号", "Nr") \
    X(START_NUMBER, "Start number", "番号", "Startnummer") \
    X(NAME, "Name", "氏名", "Namn") \
    X(CLUB, "Club", "所属", "Klubb") \
    X(TEAM, "Team", "チーム", "Lag") \
    X(BORN, "Born", "生年", "Född") \
    X(RATING, "Rating", "レート", "Rating") \
    X(CHANGE, "Change", "増減", "Ändring") \
    X(NEW_RATING, "New rating", "新レート", "Ny rating") \
    X(RANK, "Rank", "段級位", "Grad") \
    X(COUNTRY, "Country", "国", "Land") \
    X(ID, "ID", "ID", "ID") \
    X(STATUS, "Status", "状態", "Status") \
    X(PLACE, "Place", "順位", "Plats") \
    X(SCORE, "Score", "得点", "Poäng") \
    X(POINTS, "Pts", "得点", "P") \
    X(TOTAL, "Total", "累計", "Summa") \
    X(DEDUCTED, "Deducted", "減点", "Avdrag") \
    X(ROUND, "Round", "回戦", "Rond") \
    X(ROUND_SHORT, "R#", "#回戦", "R#") \
    X(PILE, "Pile", "並び", "Ordn.") \
    X(BOARD, "Board", "席", "Bord") \
    X(OPPONENT, "Opponent", "相手", "Motståndare") \
    X(OPPONENT_NUMBER, "Opponent's no.", "相手の番号", "Motståndarens nr") \
    X(OPPONENT_POINTS, "Opp. pts", "相手得点", "Motst. p") \
    X(COLOR, "Colour", "手番", "Färg") \
    X(HANDICAP, "Handicap", "置き石", "Handikapp") \
    X(RESULT, "Result", "結果", "Resultat") \
    X(RESULT_SHORT, "Result", "結果", "Res.") \
    X(REMARK, "Remark", "備考", "Anmärkning") \
    X(WHITE_NUMBER, "White's no.", "白の番号", "Vits nr") \
    X(BLACK_NUMBER, "Black's no.", "黒の番号", "Svarts nr") \
    X(WHITE_RESULT, "White's result", "白の結果", "Vits resultat") \
    X(BLACK_RESULT, "Black's result", "黒の結果", "Svarts resultat") \
    X(PENALTY, "Penalty", "罰則", "Bestraffning") \
    X(SECONDS_COLUMN, "Seconds", "秒", "Sekunder") \
    X(REASON, "Reason", "理由", "Skäl") \
    X(COMPLAINT, "Protest", "申し立て", "Protest") \
    X(ANSWER, "Answer", "回答", "Svar") \
    X(ITEM, "Item", "項番", "Post") \
    /* ta_color, in full and as a letter */ \
    X(BLACK, "Black", "黒", "Svart") \
    X(WHITE, "White", "白", "Vit") \
    X(BLACK_LETTER, "b", "黒", "s") \
    X(WHITE_LETTER, "w", "白", "v") \
    /* ta_tiebreak, as a column and explained */ \
    X(LOT, "Lot", "抽選", "Lott") \
    X(QUALITY, "Quality", "クオリティ", "Kvalitet") \
    X(VIRTUAL, "Virtual", "仮想", "Virtuell") \
    X(SOS, "SOS", "SOS", "Buchholz") \
    X(SOS_CUT2, "SOS-2", "SOS-2", "Buchholz-2") \
    X(SOSOS, "SOSOS", "SOSOS", "SOSOS") \
    X(SODOS, "SB", "SB", "SB") \
    X(DIRECT, "Direct", "直接対決", "Inbördes") \
    X(BLACKS, "Blacks", "黒番", "Svarta") \
    X(WINS, "Wins", "勝数", "Vinster") \
    X(LOT_IS, "lot", "抽選", "lottning") \
    X(QUALITY_IS, "quality (the opponents' points, less the lowest)", \
      "クオリティ（相手の得点の合計から最低点を除く）", "kvalitet (motståndarnas poäng utom den lägsta)") \
    X(VIRTUAL_IS, "quality with a virtual opponent for a bye", "不戦勝に仮想の相手を置くクオリティ", \
      "kvalitet med virtuell motståndare vid frirond") \
    X(SOS_IS, "SOS (the opponents' points)", "SOS（相手の得点の合計）", "Buchholz (motståndarnas poäng)") \
    X(SOS_CUT2_IS, "SOS less the two lowest", "下位2人を除くSOS", "Buchholz utom de två lägsta") \
    X(SOSOS_IS, "the opponents' SOS", "相手のSOSの合計", "motståndarnas Buchholz") \
    X(SODOS_IS, "Sonneborn-Berger (SODOS)", "SB（勝った相手の得点の合計）", "Sonneborn-Berger") \
    X(DIRECT_IS, "direct encounter", "直接対決", "inbördes möte") \
    X(BLACKS_IS, "games as Black", "黒番の数", "partier som svart") \
    X(WINS_IS, "wins", "勝数", "vinster") \
    /* ta_sitting from the bye on, ta_presence from withdrawn on, and outcomes */ \
    X(BYE, "bye", "不戦勝", "frirond") \
    X(ABSENT, "absent", "欠場", "frånvarande") \
    X(ABSENT_HALF, "excused", "欠場", "ledig") \
    X(ABSENT_FULL, "excused", "欠場", "ledig") \
    X(IDLE, "free", "抜け番", "står över") \
    X(WITHDRAWN, "withdrawn", "棄権", "utgått") \
    X(EXCLUDED, "excluded", "失格", "utesluten") \
    X(FORFEIT, "forfeit", "不戦", "w.o.") \
    X(NO_RESULT, "no result", "無勝負", "utan resultat") \
    X(HELD, "held", "保留", "vilande") \
    X(NO_SCORESHEET, "no scoresheet", "棋譜なし", "protokoll saknas") \
    X(FAULTY_SCORESHEET, "faulty scoresheet", "棋譜に誤り", "fel i protokollet") \
    /* ta_penalty_kind, ta_protest_state */ \
    X(WARNING, "warning", "警告", "varning") \
    X(TIME_GIVEN, "time given", "時間の加算", "tidstillägg") \
    X(TIME_TAKEN, "time taken", "時間の削減", "tidsavdrag") \
    X(SENT_OUT, "sent from the hall", "退場", "utvisning") \
    X(POINTS_OFF, "points deducted", "減点", "poängavdrag") \
    X(GAME_LOST, "game lost", "反則負け", "förlust av partiet") \
    X(EXCLUSION, "exclusion", "失格", "uteslutning") \
    X(LIFTED, "lifted", "取り消し", "upphävd") \
    X(UNDECIDED, "open", "未決", "öppen") \
    X(UPHELD, "upheld", "認容", "bifallen") \
    X(REJECTED, "rejected", "却下", "avslagen")
// clang-format on

#define WORD_ENUMERATOR(name, ...) WORD_##name,
enum word { SHEET_WORDS(WORD_ENUMERATOR) };

const char *word_in(enum sheet_language language, enum word word);

/* Appends the word with the next of `numbers` for each #. */
void word_print(struct buffer *out, enum sheet_language language, enum word word, const int *numbers);
