#include "cli/table.h"

#include <string.h>

const struct option cli_options[] = {
    {"config", required_argument, NULL, OPTION_CONFIG},
    {"data", required_argument, NULL, OPTION_DATA},
    {"igs-port", required_argument, NULL, OPTION_IGS_PORT},
    {"web-port", required_argument, NULL, OPTION_WEB_PORT},
    {"log-level", required_argument, NULL, OPTION_LOG_LEVEL},
    {"class", required_argument, NULL, OPTION_CLASS},
    {"role", required_argument, NULL, OPTION_ROLE},
    {"dead", required_argument, NULL, OPTION_DEAD},
    {"komi", required_argument, NULL, OPTION_KOMI},
    {"game", required_argument, NULL, OPTION_GAME},
    {"encoding", required_argument, NULL, OPTION_ENCODING},
    {"json", no_argument, NULL, OPTION_JSON},
    {"svg", optional_argument, NULL, OPTION_SVG},
    {"size", required_argument, NULL, OPTION_SIZE},
    {"max-stones", required_argument, NULL, OPTION_MAX_STONES},
    {"trial", no_argument, NULL, OPTION_TRIAL},
    {"child-age", required_argument, NULL, OPTION_CHILD_AGE},
    {"yes", no_argument, NULL, OPTION_YES},
    {"to", required_argument, NULL, OPTION_TO},
    {"rules", required_argument, NULL, OPTION_RULES},
    {"move", required_argument, NULL, OPTION_MOVE},
    {0},
};

const struct row cli_rows[] = {
    {"init", NULL, cli_init, "file", 0, "init [FILE]",
     "Write a commented configuration for a club: to club.lua, another new file, or with - to standard output."},
    {"serve", NULL, cli_serve, NULL,
     1 << OPTION_CONFIG | 1 << OPTION_DATA | 1 << OPTION_IGS_PORT | 1 << OPTION_WEB_PORT |
         1 << OPTION_LOG_LEVEL,
     "serve [--config FILE] [--data DIR] [--igs-port N] [--web-port N] [--log-level error|warning|info|debug]",
     "Run the server. The data folder is ./data by default, and port 0 picks a free one."},
    {"check", NULL, cli_check, "file", 1 << OPTION_DATA, "check FILE.lua\n  tachiai check --data DIR",
     "Check a configuration, or name what is damaged in a data folder."},
    {"backup", NULL, cli_backup, "folder for the copy", 1 << OPTION_DATA, "backup NEW_DIR [--data DIR]",
     "Copy the data folder, whether or not the server is running. Of a damaged one, all that can be read."},
    {"export", NULL, cli_export, "folder", 1 << OPTION_DATA, "export [NEW_DIR | NEW_FILE.sgf] [--data DIR]",
     "Write all games as SGF: a file each in a folder, or all in one file, or to standard output."},
    {"user", "add", cli_user_add, "name",
     1 << OPTION_CONFIG | 1 << OPTION_DATA | 1 << OPTION_CLASS | 1 << OPTION_ROLE,
     "user add NAME [--class RANK] [--role admin|panel|moderator] [--data DIR] [--config FILE]",
     "Make an account, with a password from the terminal or standard input."},
    {"user", "set", cli_user_set, "name",
     1 << OPTION_CONFIG | 1 << OPTION_DATA | 1 << OPTION_CLASS | 1 << OPTION_ROLE,
     "user set NAME [--class RANK] [--role admin|panel|moderator|member] [--data DIR] [--config FILE]",
     "Change an account's class or role."},
    {"user", "import", cli_user_import, "file",
     1 << OPTION_CONFIG | 1 << OPTION_DATA | 1 << OPTION_TRIAL | 1 << OPTION_CHILD_AGE | 1 << OPTION_ENCODING,
     "user import FILE.csv [--trial] [--child-age N] [--encoding NAME] [--data DIR] [--config FILE]",
     "Make accounts from a spreadsheet, and print a CSV with each sign-in link. A trial stores nothing."},
    {"user", "list", cli_user_list, NULL, 1 << OPTION_CONFIG | 1 << OPTION_DATA | 1 << OPTION_JSON,
     "user list [--json] [--data DIR] [--config FILE]", "List the accounts."},
    {"user", "link", cli_user_link, "name", 1 << OPTION_CONFIG | 1 << OPTION_DATA,
     "user link NAME [--data DIR] [--config FILE]",
     "Print a link with which a member chooses a new password."},
    {"user", "rename", cli_user_rename, "name", 1 << OPTION_CONFIG | 1 << OPTION_DATA | 1 << OPTION_TO,
     "user rename NAME --to NEW [--data DIR] [--config FILE]", "Give an account another name."},
    {"user", "export", cli_user_export, "name", 1 << OPTION_CONFIG | 1 << OPTION_DATA,
     "user export NAME [--data DIR] [--config FILE]", "Print all that is held on a person, as JSON."},
    {"user", "delete", cli_user_delete, "name", 1 << OPTION_CONFIG | 1 << OPTION_DATA | 1 << OPTION_YES,
     "user delete NAME --yes [--data DIR] [--config FILE]",
     "Delete an account for good. Its opponents keep their games, without its name."},
    {"terms", NULL, cli_terms, "difference", 1 << OPTION_SIZE | 1 << OPTION_MAX_STONES | 1 << OPTION_JSON,
     "terms RANK RANK [--size 19|13|9] [--max-stones N] [--json]\n"
     "  tachiai terms DIFFERENCE [--size 19|13|9] [--max-stones N] [--json]",
     "Print the stones and komi for two ranks, or for a difference of so many classes, four to a rank.",
     .most_arguments = 2},
    {"score", NULL, cli_score, "file",
     1 << OPTION_DEAD | 1 << OPTION_KOMI | 1 << OPTION_GAME | 1 << OPTION_ENCODING | 1 << OPTION_JSON |
         1 << OPTION_SVG | 1 << OPTION_RULES,
     "score FILE... [--dead C3,D4|none] [--rules japanese|korean|chinese|aga|nz|ing|tromp-taylor] [--komi N] [--game N] [--encoding NAME] [--json] [--svg [FILE.svg]]",
     "Find the dead stones of finished games, and count them by their rules."},
    {"estimate", NULL, cli_estimate, "file",
     1 << OPTION_MOVE | 1 << OPTION_RULES | 1 << OPTION_KOMI | 1 << OPTION_GAME | 1 << OPTION_ENCODING |
         1 << OPTION_JSON,
     "estimate FILE... [--move N] [--rules japanese|korean|chinese|aga|nz|ing|tromp-taylor] [--komi N] [--game N] [--encoding NAME] [--json]",
     "Estimate the score and the territory of games that need not be over."},
    {"convert", NULL, cli_convert, "file", 1 << OPTION_GAME | 1 << OPTION_ENCODING,
     "convert FILE [--game N] [--encoding NAME]",
     "Print a record in SGF, GIB, NGF or UGF as SGF in UTF-8, with every variation, mark and comment."},
    {"event", NULL, cli_event, NULL, OWN_OPTIONS,
     "event new NAME --roster FILE [--rounds N] [--system monrad|berger|mcmahon|swiss] [--game go|chess]\n"
     "  tachiai event pair NAME [--json]\n"
     "  tachiai event result NAME BOARD white|black|draw|none|both-lose\n"
     "  tachiai event standings NAME [--json]",
     "Run a tournament. Each takes --data DIR, and tachiai event --help lists the rest."},
    {"chess", NULL, cli_chess, "file", 1 << OPTION_ENCODING | 1 << OPTION_JSON,
     "chess FILE.pgn [--encoding NAME] [--json]",
     "Replay chess scoresheets, and name an illegal move or a result that cannot be right."},
    {"completion", NULL, cli_completion, "shell", 0, "completion bash|zsh|fish",
     "Print the script with which a shell completes these commands."},
    {0},
};

const struct row *row_find(int count, char **words)
{
    for (const struct row *row = cli_rows; row->name; row++)
        if (count > 0 && strcmp(words[0], row->name) == 0 &&
            (!row->verb || (count > 1 && strcmp(words[1], row->verb) == 0)))
            return row;
    return NULL;
}
