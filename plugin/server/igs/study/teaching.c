/* A study as a teaching game, which holds only the line to the current node.
 *
 * Clients know nothing of trees, marks or set-up stones, and want colours to alternate. So they get set-up
 * stones as moves, a pass wherever one colour is due twice, undos back to the fork at a change of variation,
 * and the rest as kibitzes. */
#include "server/base/words.h"
#include "server/igs/study/study.h"

enum {
    MAX_SHOWN_MOVES = 2 * (TA_MAX_POINTS + MAX_STUDY_DEPTH + 1) + 1,
    MAX_KIBITZES = 40,           /* of one comment */
    OWN_CLOCK_S = 24 * 3600 - 1, /* a client runs its user's clock, whatever it is told */
};

/* Black's have the even places. */
struct shown_moves {
    ta_point at[MAX_SHOWN_MOVES];
    int count;
};

static ta_color color_at(int index)
{
    return index % 2 ? TA_WHITE : TA_BLACK;
}

static void make_turn(struct shown_moves *moves, ta_color who)
{
    if (color_at(moves->count) != who)
        moves->at[moves->count++] = TA_PASS;
}

static void add_stone(struct shown_moves *moves, ta_color who, ta_point point)
{
    make_turn(moves, who);
    moves->at[moves->count++] = point;
}

/* Every part of a legal position is legal too, so its stones can come in any order. The line's own passes are
 * left out, since two would begin a client's count. */
static void find_shown_moves(const struct study_line *line, struct shown_moves *moves)
{
    moves->count = 0;
    EACH_POINT (point, &line->start)
        if (line->start.stones[point] != TA_NONE)
            add_stone(moves, line->start.stones[point], point);
    for (int i = 0; i < line->move_count; i++)
        if (line->moves[i].point != TA_PASS)
            add_stone(moves, line->moves[i].who, line->moves[i].point);
    make_turn(moves, line->turn);
}

static void put_study_header(struct client *client, const struct study_line *line)
{
    const struct open_study *open = &client->study;
    int clock_s = open->is_own_game ? OWN_CLOCK_S : 0;
    put_line(client, CODE_MOVE, "Game %d I: %s (%d %d -1) vs %s (%d %d -1)", open->number,
             open->sides[TA_WHITE], line->board.prisoners[TA_WHITE], clock_s, open->sides[TA_BLACK],
             line->board.prisoners[TA_BLACK], clock_s);
}

static void put_moves_from(struct client *client, const struct study_line *line,
                           const struct shown_moves *moves, int first)
{
    ta_board board;
    ta_board_init(&board, line->board.width, line->board.height);
    for (int i = 0; first < moves->count && i < moves->count; i++) {
        ta_points captured;
        board.ko = TA_NO_POINT;
        ta_board_play(&board, color_at(i), moves->at[i], &captured);
        if (i >= first)
            put_numbered_move(client, &board, i, moves->at[i], &captured);
    }
}

/* qGo knows a stone that it has already, but would add a pass again. */
static void put_last_stone_of(struct client *client, const struct study_line *line,
                              const struct shown_moves *moves)
{
    if (moves->count && moves->at[moves->count - 1] != TA_PASS)
        put_numbered_move(client, &line->board, moves->count - 1, moves->at[moves->count - 1], NULL);
}

static void put_undo_of(struct client *client, const ta_board *board, int index, ta_point at)
{
    const struct open_study *open = &client->study;
    char text[TA_POINT_TEXT_SIZE];
    const char *point = at == TA_PASS ? "Pass" : ta_point_format(board, at, text);
    if (open->is_own_game)
        put_line(client, CODE_UNDO, "%s undid the last move (%s).", open->sides[color_at(index)], point);
    else
        put_line(client, CODE_UNDO, "Undo in game %d: %s vs %s:  %s", open->number, open->sides[TA_WHITE],
                 open->sides[TA_BLACK], point);
}

/* ---- Words ---- */

static void put_one_kibitz(struct client *client, const char *name, struct rank_label rank, const char *text,
                           int length)
{
    const struct open_study *open = &client->study;
    struct buffer line = {0};
    buffer_add(&line, text, length);
    /* q5Go hands its board to whoever kibitzes "#OP:" or "#TC:", and does not look who that is. */
    for (char *hash = line.bytes; strcmp(name, open->owner) != 0 && (hash = strchr(hash, '#')); hash++)
        if (hash[1] && hash[2] && hash[3] == ':')
            *hash = '+';
    put_line(client, CODE_KIBITZ, "Kibitz %s [%s]: Game %s vs %s [%d]", name, rank_column(rank).text,
             open->sides[TA_WHITE], open->sides[TA_BLACK], open->number);
    put_text(client, CODE_KIBITZ, "   %s", line.bytes);
    buffer_free(&line);
}

void teaching_say(struct client *client, const char *name, struct rank_label rank, const char *text)
{
    for (int count = 0; *(text += strspn(text, " \n")); count++) {
        if (count == MAX_KIBITZES) {
            put_one_kibitz(client, name, rank, "...", (int)strlen("..."));
            return;
        }
        int length = min_int((int)strcspn(text, "\n"), fitting_length(text, CHAT_PIECE_BYTES));
        put_one_kibitz(client, name, rank, text, length);
        text += length;
    }
}

/* Frees the text. */
static void put_remark(struct client *client, struct buffer *text)
{
    teaching_say(client, "Tachiai", NO_RANK, text->bytes ?: "");
    buffer_free(text);
}

/* Only what is new since it was last said at this node. */
static void put_notes(struct client *client, const struct study_view *study, bool is_new_node)
{
    struct buffer notes[2] = {0};
    quote_comment(study->nodes->tree, study->line->node, &notes[0]);
    list_marks(study->line, study->nodes->tree, &notes[1]);
    for (size_t i = 0; i < LENGTH(notes); i++) {
        uint32_t print = 0;
        for (size_t k = 0; k < notes[i].length; k++)
            print = print * 31 + (uint8_t)notes[i].bytes[k];
        if (is_new_node || print != client->study.note_prints[i])
            put_remark(client, &notes[i]);
        client->study.note_prints[i] = print;
        buffer_free(&notes[i]);
    }
}

static void put_description(struct client *client, const struct study_view *study)
{
    struct buffer text = {0};
    describe_study(study, &text);
    if (study->powers & (POWER_CONTROL | POWER_SEATED) && !client->study.is_own_game)
        buffer_print(&text, "To play, kibitz a point such as D4. Kibitz /back to take a move back.");
    put_remark(client, &text);
}

/* ---- The board ---- */

/* A client takes a game for its own if it finds its user on either side, and qGo crashes if on both. */
static const char *stand_in_for(const struct client *client, const char *name)
{
    if (strcasecmp(name, client->name) != 0)
        return name;
    return strcasecmp(name, "Study") != 0 ? "Study" : "Lesson";
}

static void put_row(struct client *client, const struct study_row *row, int number, const char *white,
                    const char *black)
{
    put_line(client, CODE_GAMES, "[%2d] %11s [%4s] vs. %11s [%4s] (%3d %4d %2d %4.1f %2d %2s) (%3d)", number,
             white, rank_column(NO_RANK).text, black, rank_column(NO_RANK).text, row->move_number,
             row->card.width, 0, row->komi, 0, "TI", row->audience_count);
}

void teaching_put_row(struct client *client, const struct study_row *row)
{
    const struct open_study *open = &client->study;
    const char *teacher = stand_in_for(client, row->card.owner);
    int number = row->card.width == row->card.height ? mention_number(client, study_mention(&row->card)) : 0;
    if (number && open->id == row->card.id)
        put_row(client, row, number, open->sides[TA_WHITE], open->sides[TA_BLACK]);
    else if (number)
        put_row(client, row, number, teacher, teacher);
}

/* Whoever has a seat when the board opens plays on it. Everybody else observes. */
static void choose_sides(struct client *client, const struct study_view *study)
{
    struct open_study *open = &client->study;
    unsigned seats = study->powers & POWER_SEATED;
    open->is_own_game = seats && !(seats == POWER_SEATED && client->is_qgo);
    EACH_COLOR (color) {
        const char *name = study->card->owner;
        for (int i = 0; open->is_own_game && i < study->members->count; i++)
            if (study->members->at[i].powers & 1U << color)
                name = study->members->at[i].name;
        bool is_own = open->is_own_game && seats & 1U << color;
        COPY_TEXT(open->sides[color], is_own ? client->name : stand_in_for(client, name));
    }
}

/* qGo reads these fields one place off, so it is sent the number twice. */
static void put_size(struct client *client, const struct study_row *row)
{
    int number = client->study.number;
    if (client->is_qgo)
        put_line(client, CODE_MOVE, "GAMERPROPS:%d: %d %d 0 %.2f", number, number, row->card.width,
                 row->komi);
}

/* In the order of a new game's lines; see coded/board.c. */
static void open_own_game(struct client *client, const struct study_view *study, const struct study_row *row)
{
    const struct open_study *open = &client->study;
    ta_color own = study->powers & POWER_BLACK ? TA_BLACK : TA_WHITE;
    const char *opponent = open->sides[ta_opponent(own)];
    if (client->is_qgo) {
        ta_terms terms = ta_terms_default();
        terms.width = terms.height = row->card.width;
        put_nmatch_invitation(client, opponent, own, &terms);
    }
    if (client->is_q5go)
        put_study_header(client, study->line);
    put_text(client, CODE_INFO, "Creating match [%d] with %s.", open->number, opponent);
    put_study_header(client, study->line);
    if (client->is_qgo) {
        put_size(client, row);
        put_study_header(client, study->line);
    }
}

void teaching_open(struct client *client, const struct study_view *study)
{
    struct study_row row = {*study->card, study->audience_count, study->line->move_number,
                            tree_komi(study->nodes->tree)};
    struct shown_moves moves;
    find_shown_moves(study->line, &moves);
    choose_sides(client, study);
    client->study.has_board = true;
    teaching_put_row(client, &row);
    if (client->study.is_own_game) {
        open_own_game(client, study, &row);
        put_moves_from(client, study->line, &moves, 0);
    } else {
        put_line(client, CODE_INFO, "Adding game to observation list.");
        if (client->is_qgo) /* a kibitz makes the board that it lacks unless its list was clicked */
            teaching_say(client, "Tachiai", NO_RANK, "This board follows the teacher.");
        put_size(client, &row);
        put_study_header(client, study->line);
        put_last_stone_of(client, study->line, &moves);
    }
    put_description(client, study);
    put_notes(client, study, true);
}

void teaching_show(struct client *client, const struct study_view *study, enum study_showing showing)
{
    struct shown_moves moves;
    if (showing == STUDY_SETTINGS) {
        put_description(client, study);
        return;
    }
    find_shown_moves(study->line, &moves);
    put_study_header(client, study->line);
    if (showing == STUDY_MOVES)
        put_moves_from(client, study->line, &moves, 0);
    else
        put_last_stone_of(client, study->line, &moves);
}

void teaching_change(struct client *client, const struct study_change_view *change)
{
    const struct study_line *line = change->study.line;
    struct shown_moves had, has;
    find_shown_moves(change->earlier, &had);
    find_shown_moves(line, &has);
    int kept = 0;
    while (kept < had.count && kept < has.count && had.at[kept] == has.at[kept])
        kept++;
    for (int i = had.count - 1; i >= kept; i--)
        put_undo_of(client, &line->board, i, had.at[i]);
    if (kept < had.count || kept < has.count)
        put_study_header(client, line);
    put_moves_from(client, line, &has, kept);
    if (kept == has.count && kept < had.count)
        put_last_stone_of(client, line, &has);
    put_notes(client, &change->study, line->node != change->earlier->node);
}

/* The protocol has no better way to close a board than an adjournment. */
void teaching_close(struct client *client, bool is_asked_for)
{
    const struct open_study *open = &client->study;
    if (open->is_own_game)
        put_line(client, CODE_INFO, "Game has been adjourned.");
    else if (is_asked_for)
        put_line(client, CODE_INFO, "Removing game %d from observation list.", open->number);
    if (open->is_own_game || !is_asked_for)
        put_line(client, CODE_SHOUT, "{Game %d: %s vs %s : has adjourned.}", open->number,
                 open->sides[TA_WHITE], open->sides[TA_BLACK]);
}
