#include "repertoire.h"

#include "../../unit/corpus.h"
#include "measure.h"

enum { SIZE = 19, MAX_SCRIPTS = 200, FEWEST_MOVES = 50, RANDOM_MOVES = 250 };

static struct script scripts[MAX_SCRIPTS];
static int script_count;

static bool add_move(struct script *script, ta_board *board, ta_point point)
{
    if (ta_board_play(board, (ta_color)(script->length % 2), point, NULL) != TA_OK)
        return false;
    ta_point_format(board, point, script->points[script->length++]);
    return true;
}

static bool is_next_move(const struct script *script, const ta_sgf_step *step)
{
    return step->is_move && step->point != TA_PASS && step->color == script->length % 2;
}

static void add_record(const ta_sgf_record *record)
{
    struct script script = {0};
    ta_board board;
    ta_board_init(&board, SIZE, SIZE);
    for (int i = 0; i < record->step_count && i < MAX_SCRIPT_MOVES; i++)
        if (!is_next_move(&script, &record->steps[i]) || !add_move(&script, &board, record->steps[i].point))
            break;
    if (script.length >= FEWEST_MOVES && script_count < MAX_SCRIPTS)
        scripts[script_count++] = script;
}

static void add_random_game(unsigned short seed[3])
{
    struct script *script = &scripts[script_count++];
    ta_board board;
    ta_board_init(&board, SIZE, SIZE);
    while (script->length < RANDOM_MOVES)
        add_move(script, &board, ta_point_at((int)(nrand48(seed) % SIZE), (int)(nrand48(seed) % SIZE)));
}

void repertoire_load(void)
{
    if (!getenv("TACHIAI_CORPUS")) {
        for (unsigned short seed[3] = {1, 2, 3}; script_count < MAX_SCRIPTS;)
            add_random_game(seed);
        printf("TACHIAI_CORPUS is not set, so the games are %d legal moves at random.\n", RANDOM_MOVES);
        return;
    }
    static struct corpus corpus;
    for (corpus_open(&corpus, "unfiltered"); corpus_next(&corpus);)
        if (corpus.is_readable && corpus.record.width == SIZE && corpus.record.height == SIZE)
            add_record(&corpus.record);
    if (!script_count)
        give_up("go/unfiltered in TACHIAI_CORPUS has no even game on 19x19");
    int move_count = 0;
    for (int i = 0; i < script_count; i++)
        move_count += scripts[i].length;
    printf("Replaying %d real games, of %d moves on average.\n", script_count, move_count / script_count);
}

const struct script *repertoire_at(int64_t number)
{
    return &scripts[number % script_count];
}

const struct script *repertoire_next(void)
{
    static int turn;
    return repertoire_at(turn++);
}
