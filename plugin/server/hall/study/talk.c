/* Words in a study: its chat, and who may write or invite. */
#include "server/hall/talk/talk.h"
#include "server/hall/people/people.h"
#include "server/hall/study/inside.h"

bool call_may_write(struct call *call)
{
    return call_is_unmuted(call) && child_may_speak(call, CHANNEL_STUDY, NULL);
}

bool call_may_write_text(struct call *call, const char *text, struct buffer *passed)
{
    return call_may_write(call) && chat_screen_writing(call, CHANNEL_STUDY, text, passed);
}

/* A title or a comment can say anything, so an invitation goes only where a private message would. One to the
 * review of a game that they have just seen goes where its chat would. */
void study_send_invitation(const struct study *study, const struct player *from, const struct player *to)
{
    bool is_to_review = study->card.game_id && study->card.game_id == to->last_ended_game &&
                        study->card.game_id == from->last_ended_game;
    struct chat_line line = {.unix_s = hall_unix_s(study->hall),
                             .channel = is_to_review ? CHANNEL_STUDY : CHANNEL_TELL,
                             .from = speaker_of(from)};
    if (to != from && player_study(to) != study && !player_live_game(to) && player_hears(to, &line))
        player_tell(
            to, MESSAGE(MESSAGE_STUDY_INVITATION, .study_invitation = {&study->card, from->account.name}));
}

void run_study_say(struct call *call)
{
    const struct study *study = study_given(call, 0);
    if (study)
        chat_speak_to_audience(call, &study->audience);
}

void run_study_chat(struct call *call)
{
    const struct study *study = study_given(call, 0);
    if (study)
        chatlog_show(call, study->audience.chat_place.text, study->card.game_id,
                     call_argument(call, "before")->id);
}
