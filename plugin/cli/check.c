/* tachiai check, of a configuration or a data folder. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/subcommands.h"
#include "server/net/tls.h"
#include "server/script/config.h"
#include "server/store/examine.h"

static bool check_configuration(const char *path, struct failure *failure)
{
    struct config *config = NEW(struct config);
    const struct tls_files *tls = &config->listen.tls;
    bool is_good = config_load(config, path, failure) && (!*tls->certificate || tls_check(tls, failure));
    if (is_good) {
        printf("%s is good. Its rooms:", path);
        for (int i = 0; i < config->room_count; i++)
            printf(" %s", config->rooms[i].name);
        printf("\n");
    }
    config_free(config);
    free(config);
    return is_good;
}

/* What is damaged may hold any bytes. */
void print_damage(const char *text)
{
    printf("Damaged: ");
    for (; *text; text++)
        putchar((unsigned char)*text < ' ' ? '?' : *text);
    printf(".\n");
    fflush(stdout);
}

static bool check_data(const char *folder, struct failure *failure)
{
    struct database source;
    struct failure cause;
    bool is_good = examine_open(&source, folder, failure);
    source.on_damage = print_damage;
    if (is_good && !database_examine(&source, NULL, &cause))
        is_good = fail(failure, "cannot read %s/" DATABASE_FILE ": %s. %s", folder, cause.text,
                       source.is_error_lasting ? "Restore a backup" : "Check its permissions and the disk");
    else if (source.damage_count)
        is_good = fail(failure,
                       "%s is damaged. Restore a backup, or save all that can be read with: "
                       "tachiai backup NEW_DIR --data %s",
                       folder, folder);
    else if (is_good)
        printf("%s is good. Everything in it can be read.\n", folder);
    database_close(&source);
    return is_good;
}

bool cli_check(const struct invocation *invocation, struct failure *failure)
{
    const char *folder = invocation->options[OPTION_DATA];
    return (!invocation->argument || check_configuration(invocation->argument, failure)) &&
           (!folder || check_data(folder, failure));
}
