#include "server/text/roster_header.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "common/util.h"
#include "server/base/language.h"
#include "server/base/memory.h"
#include "server/text/text.h"

enum { MAX_ROWS_ABOVE = 30, MAX_COLUMNS = 256, MAX_LABEL_BYTES = 120 };

/* English, Swedish and Japanese, each as label_key writes it and between blanks. */
static const char *const labels[COLUMN_KINDS] = {
    [COLUMN_NAME] =
        " name names realname membername fullname player players playername playersname participant participants"
        " participantname entrant student studentname pupil competitor"
        " namn spelare spelarnamn spelarensnamn deltagare deltagarnamn elev elevnamn elevensnamn"
        " fullständigtnamn förochefternamn"
        " 氏名 名前 お名前 姓名 なまえ 選手 選手名 選手氏名 参加者 参加者名 参加者氏名 対局者 ",
    [COLUMN_GIVEN_NAME] = " firstname firstnames first givenname givennames given forename"
                          " förnamn fornamn tilltalsnamn 名 ",
    [COLUMN_SURNAME] = " lastname last surname familyname efternamn 姓 名字 苗字 氏 ",
    [COLUMN_CLUB] = " club clubname chessclub goclub cluborschool schoolorclub clubschool schoolclub"
                    " affiliation organisation organization"
                    " klubb klubbnamn schackklubb goklubb förening forening klubbskola skolaklubb"
                    " skolaellerklubb klubbellerskola"
                    " 所属 所属先 所属名 所属団体 所属クラブ クラブ クラブ名 団体 団体名 支部 教室 道場 ",
    [COLUMN_SCHOOL] = " school schoolname skola 学校 学校名 所属校 ",
    [COLUMN_TEAM] = " team teamname lag lagnamn チーム チーム名 ",
    [COLUMN_BIRTH_YEAR] = " birthyear yearofbirth yearborn yob födelseår fodelsear föddår"
                          " 生年 生まれ年 誕生年 出生年 生年西暦 ",
    [COLUMN_BIRTH_DATE] = " born birth birthdate dateofbirth dob birthday"
                          " född fodd födelsedatum fodelsedatum födelsedag personnummer personnr"
                          " 生年月日 生年月 誕生日 生まれ ",
    [COLUMN_YEAR] = " year år ar årtal 年 ",
    [COLUMN_RATING] = " rating rtg elo elorating fiderating fideelo gor egfrating"
                      " ranking rankingtal ratingtal elotal"
                      " レーティング レイティング レート 点数 持ち点 ",
    [COLUMN_RANK] = " rank gorank kyudan dankyu strength grad styrka"
                    " 段位 級位 段級 段級位 棋力 ランク ",
    [COLUMN_COUNTRY] = " country countrycode nation nationality federation fed"
                       " land nationalitet 国 国名 国籍 ",
    [COLUMN_ID] = " id playerid fideid egfid pin egfpin egdpin memberid membernumber memberno"
                  " medlemsnummer medlemsnr medlemsid 会員番号 会員id federationid ",
    [COLUMN_FFG_ID] = " ffg ffgid ffglicence licenceffg ",
    [COLUMN_AGA_ID] = " aga agaid aganumber ",
    [COLUMN_LOGIN] = " login loginname loginid username user userid account accountname handle"
                     " användarnamn anvandarnamn inloggning konto benutzername"
                     " ログイン ログイン名 ログインid ユーザー名 ユーザ名 ユーザーid アカウント アカウント名 "
                     "로그인이름 로그인 登录名 用户名 ",
    [COLUMN_EMAIL] =
        " email emailaddress mail mailaddress epost epostadress mejl mejladress mailadress emailadress"
        " emailadresse メール メールアドレス eメール eメールアドレス 電子メール 이메일 电子邮箱 邮箱 ",
    [COLUMN_DISPLAY_NAME] = " displayname nickname nick screenname visningsnamn smeknamn anzeigename"
                            " 表示名 ニックネーム ハンドルネーム 표시이름 显示名 ",
    [COLUMN_CHILD] =
        " child ischild junior minor barn minderårig 子供 子ども こども ジュニア 未成年 어린이 儿童 ",
};

/* The letters of a label, folded and between blanks, without what is in brackets: "Birth year (yyyy)" is
 * " birthyear ". */
static void label_key(const char *label, struct buffer *key)
{
    char *folded = text_fold(label);
    int depth = 0;
    buffer_add(key, " ", 1);
    for (const char *next = folded; *next;) {
        const char *start = next;
        int32_t code = text_next(&next);
        utf8proc_category_t category = utf8proc_category(code);
        depth += (category == UTF8PROC_CATEGORY_PS) - (category == UTF8PROC_CATEGORY_PE);
        /* A byte that made no sense spoils the label. */
        bool counts =
            (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) || code == 0xFFFD;
        if (depth <= 0 && counts)
            buffer_add(key, start, (size_t)(next - start));
    }
    buffer_add(key, " ", 1);
    free(folded);
}

/* A printed list of players can be read back, in any language that has a catalogue. */
static bool is_printed_label(const char *key, enum column kind)
{
    static const char *const printed[COLUMN_KINDS] = {
        // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): a context is joined to its English
        [COLUMN_NAME] = IN_CONTEXT("print-out", "Name"),
        [COLUMN_CLUB] = WORDS("Club"),
        [COLUMN_TEAM] = WORDS("Team"),
        [COLUMN_BIRTH_DATE] = WORDS("Born"),
        [COLUMN_RATING] = WORDS("Rating"),
        [COLUMN_RANK] = WORDS("Rank"),
        [COLUMN_COUNTRY] = WORDS("Country"),
        [COLUMN_ID] = WORDS("ID"),
    };
    bool is_printed = false;
    for (const struct language *language = languages; printed[kind] && language->code; language++) {
        struct buffer own = {0};
        label_key(translate(language, printed[kind]), &own);
        is_printed |= strcmp(own.bytes, key) == 0;
        buffer_free(&own);
    }
    return is_printed;
}

static enum column look_up(const char *label)
{
    struct buffer key = {0};
    label_key(label, &key);
    enum column kind = 0;
    while (kind < COLUMN_KINDS && !strstr(labels[kind], key.bytes))
        kind++;
    if (kind == COLUMN_KINDS)
        for (kind = 0; kind < COLUMN_KINDS && !is_printed_label(key.bytes, kind);)
            kind++;
    buffer_free(&key);
    return kind;
}

/* One in two languages, "Namn / Name", goes by the first. */
enum column roster_column_named(const char *label)
{
    if (!*label || strlen(label) > MAX_LABEL_BYTES)
        return COLUMN_KINDS;
    char first[MAX_LABEL_BYTES + 1];
    copy_text(first, strcspn(label, "/") + 1, label);
    enum column kind = look_up(label);
    return kind == COLUMN_KINDS && strchr(label, '/') ? look_up(first) : kind;
}

bool roster_label_speaks_of_names(const char *label)
{
    /* Not "player" or "student", which are surnames. Most of these are sought between blanks. */
    static const char *const signs[] = {" name ",    " names ",     " namen ",   "namn ",     " players ",
                                        " roster ",  " entrants ",  " spelare ", " deltagar", " participant",
                                        " spieler ", " teilnehmer", "氏名",      "名前",      "なまえ",
                                        "名簿",      "姓名",        "名单",      "이름",      "명단"};
    char *folded = text_fold(label);
    struct buffer words = {0};
    buffer_print(&words, " %s ", folded);
    bool does = *folded && folded[strlen(folded) - 1] == ':';
    for (char *mark = words.bytes; (mark = strpbrk(mark, "()*.:?_"));)
        *mark = ' ';
    for (size_t i = 0; i < LENGTH(signs); i++)
        does |= strstr(words.bytes, signs[i]) != NULL;
    buffer_free(&words);
    free(folded);
    return does;
}

static struct roster_header no_header(void)
{
    struct roster_header header = {.twins = {-1, -1}};
    memset(header.at, -1, sizeof header.at);
    return header;
}

static struct roster_header read_as_header(const struct cells *cells, const struct cell_row *row,
                                           enum column kind_count)
{
    struct roster_header header = no_header();
    header.line = row->line;
    header.width = row->width;
    const char *label = cells_at(cells, row, 0);
    for (int column = 0; column < row->width && column < MAX_COLUMNS; column++, label = cells_next(label)) {
        enum column kind = roster_column_named(label);
        if (kind >= kind_count)
            continue;
        if (header.at[kind] >= 0) {
            header.twins[0] = header.at[kind];
            header.twins[1] = column;
            continue;
        }
        header.at[kind] = column;
        header.known++;
        if (kind == COLUMN_GIVEN_NAME || kind == COLUMN_SURNAME)
            header.is_japanese = text_next(&(const char *){label}) >= 0x3000;
    }
    bool has_name = header.at[COLUMN_NAME] >= 0 || header.at[COLUMN_GIVEN_NAME] >= 0 ||
                    header.at[COLUMN_SURNAME] >= 0 || header.at[COLUMN_LOGIN] >= 0;
    return has_name ? header : no_header();
}

static void try_separator(const struct buffer *utf8, char separator, enum column kind_count,
                          struct roster_header *best)
{
    struct cells cells;
    cells_split(utf8, separator, MAX_ROWS_ABOVE + 1, &cells);
    for (int i = 0; i < cells.row_count; i++) {
        struct roster_header header = read_as_header(&cells, &cells.rows[i], kind_count);
        header.separator = separator;
        bool is_wider =
            header.known == best->known && header.line == best->line && header.width > best->width;
        if (header.known > best->known || is_wider)
            *best = header;
    }
    cells_free(&cells);
}

struct roster_header roster_header_find(const struct buffer *utf8, enum column kind_count)
{
    struct roster_header best = no_header();
    const char *first = utf8->bytes + (*utf8->bytes == '"');
    if (strncasecmp(first, "sep=", 4) == 0 && (first[4] == '\t' || ispunct((unsigned char)first[4]))) {
        try_separator(utf8, first[4], kind_count, &best);
        return best;
    }
    try_separator(utf8, '\0', kind_count, &best);
    for (const char *separator = ROSTER_SEPARATORS; *separator; separator++)
        try_separator(utf8, *separator, kind_count, &best);
    return best;
}
