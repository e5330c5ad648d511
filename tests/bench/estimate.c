/* The estimate against the official results of professional games, beside GNU Go's in the same run. The
 * argument is how many games of unfiltered/ to take. */
#include <math.h>

#include "../unit/corpus.h"
#include "common/util.h"
#include "gnugo.h"

enum { USUAL_GAMES = 60 };

static struct corpus corpus;

struct record {
    double error, cpu_ms;
};

/* Of a text such as "W+9.5", from Black's side. */
static double black_lead(const char *result)
{
    const char *plus = strchr(result, '+');
    return plus ? strtod(plus + 1, NULL) * (plus[-1] == 'B' ? 1 : -1) : 0;
}

static void take_back(ta_sgf_record *record, int moves)
{
    for (record->move_count -= moves; moves > 0; moves -= record->steps[record->step_count].is_move)
        record->to_move = record->steps[--record->step_count].color;
}

static void try_ours(double official, struct record *sum)
{
    ta_board board;
    ta_marks marks;
    ta_estimate estimate;
    corpus_position(&corpus, &board, &marks);
    double began_ms = cpu_ms();
    require_ok(ta_estimate_board(&board, &(ta_estimate_options){marks.komi, marks.first}, &estimate));
    sum->cpu_ms += cpu_ms() - began_ms;
    sum->error += fabs(estimate.lead - official);
}

static void try_gnugo(double official, struct record *sum)
{
    char commands[sizeof corpus.path + 64], answer[256];
    snprintf(commands, sizeof commands, "loadsgf %s %d\nestimate_score", corpus.path,
             corpus.record.move_count + 1);
    sum->cpu_ms += 1000 * ask_gnugo(corpus.path, commands, answer, sizeof answer);
    require(strchr(answer, '+'), "GNU Go gave no estimate");
    sum->error += fabs(black_lead(answer) - official);
}

int main(int argc, char **argv)
{
    static const int moves_before_end[] = {0, 20, 60};
    if (!getenv("TACHIAI_CORPUS"))
        return puts("The estimate is not measured, because TACHIAI_CORPUS is not set.") < 0;
    long wanted = argc > 1 ? strtol(argv[1], NULL, 10) : USUAL_GAMES;
    require(wanted > 0, "the argument is a number of games");
    for (size_t i = 0; i < LENGTH(moves_before_end); i++) {
        struct record ours = {0}, theirs = {0};
        int games = 0;
        for (corpus_open(&corpus, "unfiltered"); corpus_next(&corpus);) {
            if (games == wanted)
                continue;
            double official = black_lead(corpus_text(&corpus, "result"));
            take_back(&corpus.record, min_int(moves_before_end[i], corpus.record.move_count));
            try_ours(official, &ours);
            try_gnugo(official, &theirs);
            games++;
        }
        require(games > 0, "the corpus has no games");
        printf("%2d moves before the end of %d games: mean error %.1f in %.0f ms; GNU Go %.1f in %.0f ms; "
               "%.2f of its error at %.2f of its CPU\n",
               moves_before_end[i], games, ours.error / games, ours.cpu_ms / games, theirs.error / games,
               theirs.cpu_ms / games, ours.error / theirs.error, ours.cpu_ms / theirs.cpu_ms);
    }
    return EXIT_SUCCESS;
}
