/* Print-outs and files. Those of a large tournament are made off the loop, from a copy. */
#include "server/hall/tourney/inside.h"

enum { WORD_SIZE = 32, MOST_REMARKS = 20 };

struct printing {
    char name[TOURNEY_NAME_SIZE], sheet[WORD_SIZE], format[WORD_SIZE], language[WORD_SIZE];
    struct print_order order;
    struct tourney_view tourney;
    ta_tourney *copy;
    bool (*print)(const struct tourney_view *, const struct print_order *, struct buffer *, struct failure *);
    struct buffer text, remarks;
    struct failure failure;
};
JOB_DATA(struct printing, printing_of)

static void print(struct job *job)
{
    struct printing *work = printing_of(job);
    job->succeeded = work->print(&work->tourney, &work->order, &work->text, &work->failure);
}

static void free_printing(struct job *job)
{
    ta_tourney_free(printing_of(job)->copy);
    buffer_free(&printing_of(job)->text);
    buffer_free(&printing_of(job)->remarks);
}

static const struct job_kind job_print = {AT_CLERK, .data_size = sizeof(struct printing), .run = print,
                                          .free = free_printing};

void tell_remarks(struct call *call, const struct buffer *remarks)
{
    int count = 0;
    for (const char *line = remarks->bytes ?: ""; *line; line += strcspn(line, "\n") + 1) {
        char remark[SUMMARY_SIZE];
        copy_text(remark, (size_t)min_int(sizeof remark, (int)strcspn(line, "\n") + 1), line);
        if (++count <= MOST_REMARKS)
            caution(call, "file_remark", IN_CONTEXT("what a file loses, in English", "%s"), remark);
    }
    if (count > MOST_REMARKS)
        caution(call, "file_remark", "Further remarks of this kind: %d.", count - MOST_REMARKS);
}

static void hand_over(struct call *call, struct job *job)
{
    const struct printing *work = printing_of(job);
    if (!job->succeeded) {
        refuse(call, "bad_argument", IN_CONTEXT("why nothing is printed, in English", "%s"),
               work->failure.text);
    } else if (work->text.length > MAX_PRINT_BYTES && !call->session->is_operator) {
        refuse(call, "too_long", "That sheet is too large to send. Print it with tachiai event print.");
    } else {
        if (call_is_by_director(call))
            tell_remarks(call, &work->remarks);
        reply(call, MESSAGE(MESSAGE_SHEET, .sheet = {work->text.bytes}));
    }
}

/* What sheets there are is the business of whoever prints them. */
void run_event_print(struct call *call)
{
    struct tourney *tourney = TOURNEY_GIVEN(call);
    if (!tourney || !tourney_may_work_out(call, tourney))
        return;
    struct job *job = job_new(&job_print);
    struct printing *work = printing_of(job);
    COPY_TEXT(work->name, tourney->name);
    COPY_TEXT(work->sheet, call_word(call, "sheet"));
    COPY_TEXT(work->format, call_word(call, "format") ?: "text");
    COPY_TEXT(work->language, call_word(call, "language") ?: "en");
    work->order = (struct print_order){
        .sheet = work->sheet,
        .format = work->format,
        .language = work->language,
        .number = call_argument(call, "number")->number,
        .is_private = call_is_by_director(call) && !call_argument(call, "public")->is_on,
        .remarks = &work->remarks,
    };
    work->print = call->hall->setup.ports.print;
    work->tourney = tourney_view_of(tourney, call->player);
    work->tourney.name = work->name;
    if (tourney_is_large(tourney->state)) {
        work->tourney.state = work->copy = tourney_copy(tourney->state);
        call_defer(call, job, hand_over);
    } else {
        print(job);
        hand_over(call, job);
        job_free(job);
    }
}
