/* The network: connections that close, go silent, and come back. It reports on them as net/link.c does. */
#include <stdio.h>
#include <string.h>

#include "server/net/link.h"
#include "world.h"

static bool has_news; /* of a login or a goodbye, since the last turn */

/* They are passed on outside the server. */
static void note_secret_words(const struct message *message)
{
    if (message->kind == MESSAGE_TICKET)
        copy_text(message->ticket.name ? world.sign_in_code : world.invitation, TOKEN_SIZE,
                  message->ticket.ticket->code);
    if (message->kind == MESSAGE_POSTING && message->posting.key)
        COPY_TEXT(world.link_key, message->posting.key);
}

static void deliver(struct session *session, const struct message *message)
{
    struct line *line = CONTAINER_OF(session, struct line, session);
    CHECK(line->is_open, "a closed line is spoken to");
    if (world.is_dying)
        return;
    if (message->kind == MESSAGE_DONE || message->kind == MESSAGE_REFUSAL) {
        CHECK(--line->unanswered == 0, "a command is answered twice");
        line->answer_batch = world.awaited_batch;
    }
    bool is_farewell = message->kind == MESSAGE_GOODBYE && line->unanswered &&
                       command_is_among(line->command, "|quit|signout|unregister|");
    if (message->kind == MESSAGE_DONE || is_farewell)
        whim_note_done(line->command);
    line->is_done |= message->kind == MESSAGE_DONE;
    note_secret_words(message);
    secrets_check(line, message);
    receipts_take(line, message);
    has_news |= message->kind == MESSAGE_WELCOME || message->kind == MESSAGE_GOODBYE;
    if (line->person && !line->is_cut) {
        witness_hears(line->person, message);
        person_hears(line->person, message);
    }
}

static void report_missing(const struct line *line)
{
    if (line->session.player && line->is_cut)
        line->person->missed_since = line->cut_at;
}

static void on_silence(struct timer *timer)
{
    struct line *line = CONTAINER_OF(timer, struct line, timer);
    ta_ms silent_ms = world.now - line->cut_at;
    if (silent_ms >= DEAD_PLAYING_MS) {
        line_close(line);
    } else if (silent_ms == DOUBT_MS) {
        report_missing(line);
        hall_line_in_doubt(world.hall, &line->session, line->cut_at, world.now);
        set_timer(timer, 1 + roll(3 * (DEAD_PLAYING_MS - DOUBT_MS)) / 2);
    } else {
        line->is_cut = false;
        hall_line_is_alive(world.hall, &line->session, roll(700), world.now);
        has_news = true;
    }
}

void line_open(struct line *line, struct person *person)
{
    *line = (struct line){
        .session = {.deliver = deliver, .wants_token = true, .is_operator = !person},
        .person = person,
        .is_open = true,
        .timer.fire = on_silence,
    };
    COPY_TEXT(line->session.address, person ? person->first_name : "local");
    hall_connect(world.hall, &line->session);
    hall_line_is_alive(world.hall, &line->session, one_in(2) ? 0 : roll(700), world.now);
}

void line_close(struct line *line)
{
    if (!line->is_open)
        return;
    report_missing(line);
    hall_disconnect(world.hall, &line->session, line->is_cut ? line->cut_at : world.now, world.now);
    set_timer(&line->timer, TA_NEVER);
    line->is_open = false;
}

void line_cut(struct line *line)
{
    line->is_cut = true;
    line->cut_at = world.now;
    set_timer(&line->timer, one_in(4) ? roll(DOUBT_MS) : DOUBT_MS);
}

bool line_is_ready(const struct line *line)
{
    return line->is_open && !line->is_cut && !line->session.is_dismissed && !line->unanswered &&
           line->answer_batch <= world.stored_batch;
}

void lines_settle(void)
{
    for (struct person *person = world.people; has_news && person < world.people + PEOPLE; person++) {
        for (struct line *line = person->lines; line < person->lines + LENGTH(person->lines); line++) {
            if (line->session.is_dismissed)
                line_close(line);
            if (line->is_open && line->session.player && !line->session.is_in_doubt)
                person->missed_since = TA_NEVER;
        }
    }
    has_news = false;
}

void line_send(struct line *line, const struct request *request)
{
    CHECK(request->command, "there is no such command");
    for (int i = 0; i < MAX_PARAMETERS; i++)
        COPY_TEXT(line->words[i], request->words[i] ?: "");
    line->is_done = false;
    line->command = request->command;
    line->unanswered++;
    hall_execute(world.hall, &line->session, request, world.now);
    CHECK(line->unanswered == line->session.is_busy || line->session.is_dismissed, "%s is not answered",
          request->command->name);
}

const char *line_last_word(const struct line *line, const char *parameter)
{
    int index = command_parameter_index(line->command, parameter);
    return index < 0 ? "" : line->words[index];
}

struct word as_word(uint64_t number)
{
    struct word word;
    snprintf(word.text, sizeof word.text, "%" PRIu64, number);
    return word;
}
