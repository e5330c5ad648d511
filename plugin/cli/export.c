/* tachiai export. It only reads the data folder, in one transaction, so a server never waits for it. */
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>

#include "cli/subcommands.h"
#include "common/util.h"
#include "server/store/damage.h"
#include "server/store/examine.h"

struct export
{
    struct database source;
    const char *target; /* for messages, and the folder unless there is a collection */
    FILE *collection;
    int game_count;
    int error; /* the first in writing */
};

/* Such as "000007-2027-04-01-ann-bob.sgf", with Black first. */
static FILE *create_file(const char *folder, const struct game_card *card)
{
    char date[sizeof "2027-04-01"] = "";
    time_t started = card->started_unix_s;
    struct tm parts;
    if (gmtime_r(&started, &parts))
        strftime(date, sizeof date, "%F", &parts);
    struct buffer path = {0};
    buffer_print(&path, "%s/%06" PRIu64 "-%s", folder, card->id, date);
    EACH_COLOR (color) {
        buffer_print(&path, "-");
        for (const char *letter = card->sides[color].name; *letter; letter++)
            buffer_add(&path, letter, isalnum((unsigned char)*letter) ? 1 : 0);
    }
    buffer_print(&path, ".sgf");
    FILE *file = fopen(path.bytes, "wxe");
    buffer_free(&path);
    return file;
}

static void write_game(void *context, const struct stored_game *stored)
{
    struct export *export = context;
    ta_game *referee = NULL;
    if (export->error)
        return;
    if (ta_game_restore(&referee, stored->record) != TA_OK) {
        damage_report(&export->source, "the record of game %" PRIu64 " is damaged, or from a later version",
                      stored->card.id);
        return;
    }
    char *sgf = game_write_sgf(&(struct game_view){&stored->card, referee}, NULL, TA_NONE);
    FILE *file = export->collection ?: create_file(export->target, &stored->card);
    bool is_written = file && fputs(sgf, file) >= 0;
    if (file && !export->collection)
        is_written &= fclose(file) == 0;
    export->error = is_written ? 0 : errno;
    export->game_count++;
    free(sgf);
    ta_game_free(referee);
}

static bool make_empty_folder(const char *path)
{
    DIR *folder = mkdir(path, S_IRWXU) == 0 || errno == EEXIST ? opendir(path) : NULL;
    if (!folder)
        return false;
    int count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    errno = ENOTEMPTY;
    return count <= 2; /* itself, and its parent */
}

static bool open_target(struct export *export, const char *path, struct failure *failure)
{
    const char *extension = path ? strrchr(path, '.') : NULL;
    bool is_folder = path && !(extension && strcasecmp(extension, ".sgf") == 0);
    export->target = path ?: "standard output";
    export->collection = !path ? stdout : is_folder ? NULL : fopen(path, "wxe");
    return export->collection || (is_folder && make_empty_folder(path)) ||
           fail(failure, "cannot write to %s: %s. An export replaces nothing, so name a new folder or file",
                path, strerror(errno));
}

static bool write_games(struct export *export, struct failure *failure)
{
    struct database *source = &export->source;
    database_begin(source);
    store_read_finished_games(source, write_game, export);
    if (!*source->error)
        examine_unfinished_games(source, write_game, export);
    if (export->collection && (export->collection == stdout ? fflush : fclose)(export->collection) != 0)
        export->error = export->error ?: errno;
    if (export->error)
        return fail(failure, "cannot write to %s: %s. The export is not complete", export->target,
                    strerror(export->error));
    return !*source->error || fail(failure, "cannot read the games: %s", source->error);
}

bool cli_export(const struct invocation *invocation, struct failure *failure)
{
    struct export export = {0};
    bool succeeded = examine_open(&export.source, option_data(invocation), failure) &&
                     open_target(&export, invocation->argument, failure) && write_games(&export, failure);
    database_close(&export.source);
    if (succeeded && invocation->argument)
        printf("%s has %d game%s.\n", export.target, export.game_count, export.game_count == 1 ? "" : "s");
    if (succeeded && export.source.damage_count) {
        fprintf(stderr, "tachiai: %s is damaged. The export leaves out what cannot be read\n",
                option_data(invocation));
        exit(EXIT_SAVED_FROM_DAMAGE);
    }
    return succeeded;
}
