#include "base/report.h"

#include "base/excerpt.h"

enum { MOST_MACRO_NOTES = 6, MOST_INCLUDE_NOTES = 12 };

static const char stable_names[] = DIAG_NAMES(SPELLING);

static const struct {
    const char *label, *color;
} severities[] = {
    [SHALE_SEVERITY_ERROR] = {"error: ", "\033[0;1;31m"},
    [SHALE_SEVERITY_WARNING] = {"warning: ", "\033[0;1;35m"},
    [SHALE_SEVERITY_NOTE] = {"note: ", "\033[0;1;36m"},
};
static const char bold[] = "\033[1m", caret_color[] = "\033[0;1;32m", no_color[] = "\033[0m";

/* An error or a warning, and the notes that follow it. */
typedef struct Message {
    const Diagnostic *diagnostics;
    uint32_t count;
    /* Outermost first: each #include on the way, the place in the file, and places in macros. */
    Loc *path;
    uint32_t include_count, path_length;
} Message;

typedef struct Reporter {
    Arena *arena;
    const SourceMap *sources;
    const char *main_name;
    bool color;
    const SourceFile *file; /* Of the last message. */
    Report report;
} Reporter;

/* Of a long chain of macros, keeps both ends. Returns how many positions it wrote, innermost first. */
static uint32_t trace_macros(const SourceMap *sources, Loc loc, Loc places[MOST_MACRO_NOTES])
{
    enum { HALF = MOST_MACRO_NOTES / 2 };
    uint32_t count = 0;
    for (const Expansion *expansion; (expansion = source_expansion(sources, loc)); loc = expansion->used_at) {
        if (count == MOST_MACRO_NOTES)
            memmove(places + HALF, places + HALF + 1, (--count - HALF) * sizeof(Loc));
        places[count++] = loc;
    }
    return count;
}

static void trace(const Reporter *r, Message *message)
{
    Loc loc = message->diagnostics->loc, in_macros[MOST_MACRO_NOTES];
    if (!loc)
        return;
    uint32_t macro_count = trace_macros(r->sources, loc, in_macros);
    Loc site = source_use_site(r->sources, loc);
    for (Loc at = site; (at = source_file(r->sources, at)->included_at);)
        message->include_count++;

    message->path_length = message->include_count + 1 + macro_count;
    message->path = NEW_ARRAY(r->arena, Loc, message->path_length);
    Loc *place = message->path + message->path_length;
    for (uint32_t i = 0; i < macro_count; i++)
        *--place = in_macros[i];
    for (Loc at = site; at; at = source_file(r->sources, at)->included_at)
        *--place = at;
}

static bool comes_before(const Message *a, const Message *b)
{
    if (!a->path_length || !b->path_length)
        return a->path_length > b->path_length;
    for (uint32_t i = 0; i < a->path_length && i < b->path_length; i++)
        if (a->path[i] != b->path[i])
            return a->path[i] < b->path[i];
    return a->path_length < b->path_length;
}

/* A stable merge sort. */
static void sort_messages(Message *messages, Message *spare, uint32_t count)
{
    if (count < 2)
        return;
    uint32_t half = count / 2;
    sort_messages(messages, spare, half);
    sort_messages(messages + half, spare, count - half);
    memcpy(spare, messages, half * sizeof(Message));
    for (uint32_t left = 0, right = half, next = 0; left < half; next++)
        messages[next] =
            right < count && comes_before(&messages[right], &spare[left]) ? messages[right++] : spare[left++];
}

static void add(Reporter *r, const char *string)
{
    text_add(r->arena, &r->report.text, string);
}

static void set_color(Reporter *r, const char *color)
{
    if (r->color)
        add(r, color);
}

static void print_heading(Reporter *r, const shale_diagnostic *record)
{
    set_color(r, bold);
    add(r, printable_text(r->arena, record->file));
    if (record->column)
        text_printf(r->arena, &r->report.text, ":%u:%u", (unsigned)record->line, (unsigned)record->column);
    add(r, ": ");
    set_color(r, severities[record->severity].color);
    add(r, severities[record->severity].label);
    set_color(r, no_color);
    if (record->severity == SHALE_SEVERITY_NOTE) {
        add(r, record->message);
    } else {
        set_color(r, bold);
        text_printf(r->arena, &r->report.text, "%s [%s]", record->message, record->name);
        set_color(r, no_color);
    }
    add(r, "\n");
}

static void print_excerpt(Reporter *r, Position position)
{
    Excerpt excerpt = excerpt_make(r->arena, position);
    add(r, excerpt.line);
    add(r, "\n");
    set_color(r, caret_color);
    add(r, excerpt.marks);
    set_color(r, no_color);
    add(r, "\n");
}

/* `loc` is in a file, or 0. */
static void emit(Reporter *r, shale_severity severity, DiagName name, Loc loc, const char *text)
{
    Position position = loc ? source_position(r->arena, r->sources, loc) : (Position){.name = r->main_name};
    shale_diagnostic record = {severity,
                               spelling_at(stable_names, name),
                               printable_text(r->arena, text),
                               position.name,
                               position.line,
                               position.column};
    vec_push(r->arena, &r->report.records, record);
    print_heading(r, &record);
    if (loc)
        print_excerpt(r, position);
}

static void emit_path(Reporter *r, const Message *message)
{
    DiagName name = message->diagnostics->name;
    for (uint32_t i = message->include_count + 1; i < message->path_length; i++) {
        const Expansion *expansion = source_expansion(r->sources, message->path[i]);
        emit(r, SHALE_SEVERITY_NOTE, name, expansion->spelling + (message->path[i] - expansion->start),
             format_string(r->arena, "expanded from macro '%s'", expansion->macro));
    }
    const SourceFile *file = source_file(r->sources, message->path[message->include_count]);
    for (uint32_t i = message->include_count; file != r->file && i-- > 0;)
        if (!i || message->include_count - i < MOST_INCLUDE_NOTES)
            emit(r, SHALE_SEVERITY_NOTE, name, message->path[i],
                 source_file(r->sources, message->path[i + 1])->is_import ? "in the file imported here"
                                                                          : "in the file included here");
    r->file = file;
}

static void emit_message(Reporter *r, const Message *message)
{
    for (uint32_t i = 0; i < message->count; i++) {
        const Diagnostic *diagnostic = &message->diagnostics[i];
        emit(r, diagnostic->severity, diagnostic->name, source_use_site(r->sources, diagnostic->loc),
             diagnostic->message);
        if (!i && message->path_length)
            emit_path(r, message);
    }
}

/* As when a macro uses its argument several times. */
static bool repeats(const Message *message, const Message *earlier)
{
    const Diagnostic *a = message->diagnostics, *b = earlier->diagnostics;
    return message->count == 1 && a->loc == b->loc && strcmp(a->message, b->message) == 0;
}

Report report_build(Context *context, const char *main_name, bool color)
{
    Reporter r = {context->arena, &context->sources, main_name, color};
    VEC(Message) messages = {0};
    vec_each (i, &context->diagnostics) {
        const Diagnostic *diagnostic = &context->diagnostics.items[i];
        if (diagnostic->severity != SHALE_SEVERITY_NOTE || !messages.count) {
            vec_push(r.arena, &messages, (Message){.diagnostics = diagnostic});
            trace(&r, &vec_last(&messages));
        }
        vec_last(&messages).count++;
    }
    sort_messages(messages.items, NEW_ARRAY(r.arena, Message, messages.count / 2), messages.count);
    vec_each (i, &messages)
        if (!i || !repeats(&messages.items[i], &messages.items[i - 1]))
            emit_message(&r, &messages.items[i]);
    text_string(r.arena, &r.report.text);
    return r.report;
}
