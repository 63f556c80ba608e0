#include "c_names.h"

#include <stdlib.h>
#include <string.h>

/* A macro would replace a member, so file scope also avoids what any struct has taken. */
#define ANY_STRUCT UINT32_MAX

enum { LONGEST_NAME = 200 };

typedef struct CName {
    char *text;
    uint32_t scope, last_suffix;
} CName;

/* The keywords of C23 and C++23, and macros that compilers and common headers define. */
static const char reserved_words[] =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return "
    "co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete "
    "do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long "
    "mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast struct "
    "switch template this thread_local throw true try typedef typeid typename typeof typeof_unqual union "
    "unsigned using virtual void volatile while xor xor_eq NULL EOF I NAN INFINITY NDEBUG assert complex "
    "errno imaginary noreturn offsetof unreachable stdin stdout stderr linux unix i386 sun far near "
    "interface small ";

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && strcmp(text + length - end_length, end) == 0;
}

static bool is_reserved(const char *text)
{
    size_t length = strlen(text);
    for (const char *at = reserved_words; (at = strstr(at, text)); at += length)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    /* The types and the limits of the standard headers. */
    bool is_upper_case = !text[strcspn(text, "abcdefghijklmnopqrstuvwxyz")];
    return ends_with(text, "_t") || (is_upper_case && (ends_with(text, "_MAX") || ends_with(text, "_MIN") ||
                                                       ends_with(text, "_WIDTH")));
}

/* Underscores neither lead nor double, as C and C++ keep such names for themselves. */
static void add_identifier(Buffer *name, const char *text)
{
    for (; *text && name->size < LONGEST_NAME; text++) {
        bool is_digit = *text >= '0' && *text <= '9',
             is_letter = (*text | 0x20) >= 'a' && (*text | 0x20) <= 'z';
        if (is_digit && !name->size)
            buffer_add(name, "n");
        if (is_digit || is_letter)
            buffer_append(name, text, 1);
        else if (name->size && name->data[name->size - 1] != '_')
            buffer_add(name, "_");
    }
    buffer_add(name, name->size ? "" : "unnamed");
}

/* The name's slot, or the empty one where it would go. */
static CName *slot_of(const CNames *names, uint32_t scope, const char *text)
{
    uint32_t hash = scope * 2654435761u;
    for (const char *c = text; *c; c++)
        hash = (hash ^ (unsigned char)*c) * 16777619u;
    for (hash ^= hash >> 15;; hash++) {
        CName *slot = &names->slots[hash & (names->capacity - 1)];
        if (!slot->text || (slot->scope == scope && strcmp(slot->text, text) == 0))
            return slot;
    }
}

static void make_room(CNames *names)
{
    if (names->count + 4 < names->capacity / 2)
        return;
    CNames old = *names;
    names->capacity = old.capacity ? old.capacity * 2 : 256;
    names->slots = allocate_zeroed(names->capacity, sizeof(CName));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].text)
            *slot_of(names, old.slots[i].scope, old.slots[i].text) = old.slots[i];
    free(old.slots);
}

static CName *take(CNames *names, uint32_t scope, const char *text)
{
    CName *slot = slot_of(names, scope, text);
    if (!slot->text) {
        *slot = (CName){copy_text(text), scope};
        names->count++;
    }
    return slot;
}

static bool is_taken(const CNames *names, uint32_t scope, const char *text)
{
    return slot_of(names, scope, text)->text || slot_of(names, scope ? FILE_SCOPE : ANY_STRUCT, text)->text;
}

const char *c_name(CNames *names, uint32_t scope, const char *wanted)
{
    Buffer name = {0};
    make_room(names);
    add_identifier(&name, wanted);
    buffer_add(&name, is_reserved(buffer_string(&name)) ? "_" : "");
    if (is_taken(names, scope, buffer_string(&name))) {
        CName *first = take(names, scope, name.data);
        buffer_add(&name, ends_with(name.data, "_") ? "" : "_");
        size_t stem = name.size;
        do {
            name.size = stem;
            buffer_add_number(&name, ++first->last_suffix + 1);
        } while (is_taken(names, scope, buffer_string(&name)));
    }
    if (scope)
        take(names, ANY_STRUCT, name.data);
    const char *text = take(names, scope, name.data)->text;
    buffer_free(&name);
    return text;
}

void c_names_free(CNames *names)
{
    for (size_t i = 0; i < names->capacity; i++)
        free(names->slots[i].text);
    free(names->slots);
}
