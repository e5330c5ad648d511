/* The count and the adviser against labelled games, beside GNU Go on the same games in the same run.
 * Given a folder, it scores the SGF files in that against their own results instead. */
#include <glob.h>
#include <math.h>
#include <time.h>
#include <unistd.h>

#include "../unit/corpus.h"
#include "bench.h"
#include "common/util.h"
#include "gnugo.h"

static struct corpus corpus;
static ta_board board;
static ta_marks marks;
static ta_advice advice;
static ta_tally tally;

struct effort {
    int right;
    double total_s, longest_s;
};

struct certainty {
    int groups, sure, wrong;
};

static void record(struct effort *effort, bool is_right, double cpu_s)
{
    effort->right += is_right;
    effort->total_s += cpu_s;
    effort->longest_s = cpu_s > effort->longest_s ? cpu_s : effort->longest_s;
}

static bool has_word(const char *answer, const char *word)
{
    char blanked[32];
    snprintf(blanked, sizeof blanked, " %s ", word);
    return strstr(answer, blanked);
}

static void advise(void)
{
    require_ok(ta_advise(&board, NULL, &advice));
    marks.dead = advice.dead;
}

static void count(void)
{
    require_ok(ta_count_japanese(&board, &marks, &tally));
}

static void measure_results(const char *folder, const char *column, bool with_gnugo)
{
    struct effort ours = {0}, theirs = {0};
    int games = 0;
    for (corpus_open(&corpus, folder); corpus_next(&corpus); games++) {
        char result[TA_RESULT_TEXT_SIZE], answer[64];
        const char *official = corpus_text(&corpus, column);
        corpus_position(&corpus, &board, &marks);
        clock_t began = clock();
        advise();
        count();
        record(&ours, strcmp(result_of(&tally.count, result), official) == 0,
               (double)(clock() - began) / CLOCKS_PER_SEC);
        if (!with_gnugo)
            continue;
        if (isatty(STDERR_FILENO))
            fprintf(stderr, "game %d\r", games + 1);
        double cpu_s = ask_gnugo(corpus.path, "final_score", answer, sizeof answer);
        snprintf(result, sizeof result, "%s.0", official);
        record(&theirs, has_word(answer, official) || has_word(answer, result), cpu_s);
    }
    printf("%s: official result in %d of %d, %.0f ms each, %.2f s at most\n", folder, ours.right, games,
           1000 * ours.total_s / games, ours.longest_s);
    if (with_gnugo)
        printf("  GNU Go: %d of %d, %.0f ms each (stopped at %d s): %.1f times our CPU\n", theirs.right,
               games, 1000 * theirs.total_s / games, GNUGO_LIMIT_S, theirs.total_s / ours.total_s);
}

/* Returns whether the advice agrees with the labels throughout. */
static bool check_advice(struct certainty *certainty)
{
    bool is_right = true;
    for (int group = 0; group < advice.group_count; group++) {
        bool is_sure = false, is_wrong = false;
        EACH_POINT (point, &board)
            if (advice.verdicts[point].group == group) {
                is_sure = advice.verdicts[point].is_sure;
                is_wrong |= corpus_contradicts(&corpus, &advice, point);
            }
        certainty->groups++;
        certainty->sure += is_sure;
        certainty->wrong += is_sure && is_wrong;
        is_right &= !is_wrong;
    }
    return is_right;
}

static bool gnugo_finds_the_dead(void)
{
    char answer[4096], name[TA_POINT_TEXT_SIZE];
    ask_gnugo(corpus.path, "final_status_list dead", answer, sizeof answer);
    EACH_POINT (point, &board)
        if (!corpus_lists(&corpus, "either", point) &&
            has_word(answer, ta_point_format(&board, point, name)) != corpus_lists(&corpus, "dead", point))
            return false;
    return *answer == '=';
}

/* GNU Go is asked about the square boards whose names begin with `prefix`. */
static void measure_advice(const char *folder, const char *prefix, struct certainty *certainty)
{
    int games = 0, right = 0, chosen = 0, chosen_right = 0, gnugo_right = 0;
    for (corpus_open(&corpus, folder); corpus_next(&corpus); games++) {
        const char *file = corpus_text(&corpus, "file");
        int wrong_before = certainty->wrong;
        corpus_position(&corpus, &board, &marks);
        advise();
        bool is_right = check_advice(certainty);
        right += is_right;
        if (!is_right)
            printf("  %s differs%s\n", file, certainty->wrong > wrong_before ? ", and is sure" : "");
        if (strncmp(file, prefix, strlen(prefix)) == 0 && board.width == board.height) {
            chosen++;
            chosen_right += is_right;
            gnugo_right += gnugo_finds_the_dead();
        }
    }
    printf("%s: as labelled in %d of %d; of the %d square %s* in %d, and GNU Go in %d\n", folder, right,
           games, chosen, prefix, chosen_right, gnugo_right);
}

static void measure_counts(void)
{
    int rows = 0, equal = 0;
    for (corpus_open(&corpus, "scoring"); corpus_next(&corpus);) {
        if (!corpus_is_binding(&corpus))
            continue;
        char result[TA_RESULT_TEXT_SIZE];
        corpus_position(&corpus, &board, &marks);
        count();
        rows++;
        if (corpus_agrees(&corpus, &tally.count))
            equal++;
        else
            printf("  %s: %s, labelled %s\n", corpus_text(&corpus, "file"), result_of(&tally.count, result),
                   corpus_text(&corpus, "result"));
    }
    printf("scoring: the same result in %d of %d\n", equal, rows);
}

/* The first game of a file. False if it cannot be replayed or was not counted. */
static bool read_counted_game(const char *path, ta_sgf_record *game, double *black_lead)
{
    static char text[1 << 20];
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    size_t length = fread(text, 1, sizeof text, file), offset = 0;
    fclose(file);
    ta_sgf_error error;
    if (ta_sgf_read(text, length, &offset, game, &error) != TA_OK || game->is_komi_unreadable ||
        ta_sgf_replay(game, &board, &error) != TA_OK)
        return false;
    marks = (ta_marks){.komi = game->komi, .first = game->to_move};
    *black_lead = 0;
    if (strcmp(game->result, "0") == 0 || strcmp(game->result, "Draw") == 0 ||
        strcmp(game->result, "Jigo") == 0)
        return true;
    if (strncmp(game->result, "B+", 2) != 0 && strncmp(game->result, "W+", 2) != 0)
        return false;
    char *end;
    double margin = strtod(game->result + 2, &end);
    *black_lead = *game->result == 'B' ? margin : -margin;
    return margin > 0 && !*end;
}

/* It names no game that it misses, so that a folder can be scored without being studied. */
static void measure_folder(const char *folder)
{
    static ta_sgf_record game;
    char pattern[4096];
    glob_t paths;
    snprintf(pattern, sizeof pattern, "%s/*.sgf", folder);
    require(glob(pattern, 0, NULL, &paths) == 0, "that is no folder with .sgf files in it");
    struct effort ours = {0};
    int games = 0, one_point_off = 0;
    double counting_ms = 0;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        double black_lead;
        if (!read_counted_game(paths.gl_pathv[i], &game, &black_lead)) {
            printf("  %s is left out: it cannot be replayed, or has no result in points\n",
                   paths.gl_pathv[i]);
            continue;
        }
        double began_ms = cpu_ms();
        advise();
        double advised_ms = cpu_ms();
        count();
        counting_ms += cpu_ms() - advised_ms;
        double error = fabs(tally.count.score[TA_BLACK] - tally.count.score[TA_WHITE] - black_lead);
        record(&ours, error == 0, (cpu_ms() - began_ms) / 1000);
        one_point_off += error == 1;
        games++;
    }
    globfree(&paths);
    require(games > 0, "no game there has a result in points");
    double share = (double)ours.right / games;
    printf("%s: official result in %d of %d (%.1f%%, standard error %.1f); %d more are one point off\n",
           folder, ours.right, games, 100 * share, 100 * sqrt(share * (1 - share) / games), one_point_off);
    printf("  %.0f ms each, of which the count takes %.0f; %.2f s at most\n", 1000 * ours.total_s / games,
           counting_ms / games, ours.longest_s);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        measure_folder(argv[i]);
    if (argc > 1)
        return EXIT_SUCCESS;
    if (!getenv("TACHIAI_CORPUS"))
        return puts("The count is not measured, because TACHIAI_CORPUS is not set.") < 0;
    struct certainty certainty = {0};
    measure_counts();
    measure_advice("precedents", "", &certainty);
    measure_advice("autoscore", "ogs_", &certainty);
    printf("sure: %d of those %d groups (%.1f%%); %d of them against the label\n", certainty.sure,
           certainty.groups, 100.0 * certainty.sure / certainty.groups, certainty.wrong);
    measure_results("games", "result", false);
    measure_results("games/unfinished", "official_result", false);
    measure_results("unfiltered", "result", true);
    return EXIT_SUCCESS;
}
