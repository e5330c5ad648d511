#include "server/hall/mail.h"

#include "server/hall/people/people.h"

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* Where words of those letters, with single dots between them, end. NULL if there are none. */
static const char *skip_dotted(const char *text, const char *letters)
{
    for (size_t length; (length = strspn(text, letters)); text += length + 1)
        if (text[length] != '.')
            return text + length;
    return NULL;
}

bool mail_address_is_valid(const char *address)
{
    const char *at = skip_dotted(address, ALPHANUMERIC "!#$%&'*+-/=?^_`{|}~");
    const char *end = at && *at == '@' ? skip_dotted(at + 1, ALPHANUMERIC "-") : NULL;
    return end && !*end && end - address < MAIL_ADDRESS_SIZE;
}

bool mail_is_configured(const struct hall *hall)
{
    const struct hall_ports *ports = &hall->setup.ports;
    return ports->has_mail && ports->has_mail(ports->context);
}

bool mail_send(struct hall *hall, const struct mail *mail)
{
    return mail_is_configured(hall) && mail_address_is_valid(mail->to) &&
           hall->setup.ports.send_mail(hall->setup.ports.context, mail);
}

static void run_testmail(struct call *call)
{
    struct mail mail = {call_word(call, "address"),
                        call->session->language,
                        PHRASE("A test from your Go server"),
                        {PHRASE("%s asked for this test. The server can send mail.", call_author(call))}};
    if (!mail_is_configured(call->hall))
        refuse(call, "not_allowed", "This server is not set up to send mail.");
    else if (!mail_address_is_valid(mail.to))
        refuse(call, "bad_argument", "Write the address like ann@example.org.");
    else if (!mail_send(call->hall, &mail))
        refuse(call, "full", "Too much mail is waiting to be sent. Try again later.");
    else
        report_done(call, "The test mail is on its way.\tIf it does not arrive, health says why.");
}

// clang-format off
const struct command mail_commands[] = {
    {"testmail", NULL, FOR_ADMINS, run_testmail,
     "Send a mail to an address, to see whether the server can.",
     {NEED("address", WORD)}, .since = RELEASE_0_2},
    {0},
};
// clang-format on
