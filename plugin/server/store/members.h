/* What the store's files on members share. */
#pragma once

#include "server/store/database.h"

/* In the order of enum detail. */
#define DETAIL_COLUMNS "display_name, real_name, email, club, country, federation_id"
#define DETAILS(details)                                                                                     \
    TEXT((details)->texts[0]), TEXT((details)->texts[1]), TEXT((details)->texts[2]),                         \
        TEXT((details)->texts[3]), TEXT((details)->texts[4]), TEXT((details)->texts[5])

/* members.c */
void column_details(sqlite3_stmt *query, int first_column, struct details *details);
bool store_read_member(struct database *database, struct member *member); /* by .account.name */
void store_write_details(struct database *database, uint64_t identity, const struct details *details);

/* accounts.c. The first is false if the name is taken. The second ends the account's tokens and links. */
bool store_create_account(struct database *database, const struct account *account, const char *hash,
                          int64_t unix_s);
void store_set_password(struct database *database, uint64_t identity, const char *hash);

/* tickets.c. The identity of an invitation is 0. */
void store_save_ticket(struct database *database, uint64_t identity, const struct ticket *ticket);
bool store_find_ticket(struct database *database, struct credentials *login);
void store_spend_ticket(struct database *database, const struct ticket *ticket);
void store_cancel_tickets(struct database *database, uint64_t identity, enum ticket_kind kind);
