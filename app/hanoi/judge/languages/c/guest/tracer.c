/* Records a program's lines, calls and returns. `tracing.py` puts the calls of these functions into its source. */
#include "guest.h"

enum { LINE, CALL, RETURN, KINDS = 4 };
enum { DETAILED_EVENTS = 20000, MOST_VARIABLES = 24, LONGEST_VALUE = 256, MOST_WATCHED = 20, FEWEST_PEGS = 3 };

struct variable {
    const char *name;
    const void *place;
    hanoi_reader *read;
    int slot, size, kind;
};

static struct frame {
    const char *name;
    int count, line_of_call, result;
    struct variable variables[MOST_VARIABLES];
} frames[DEPTH + 2], *frame = frames;
/* The first frame has the global variables. */

/* The lists that a function was given as its pegs, while it runs. */
static struct variable watched[MOST_WATCHED];
static int lengths[MOST_WATCHED], watched_count;
static struct frame *watcher;

static char *note;

/* A note is its length, a name, and then its values. Each is a name, a kind, a length and that many bytes. */
static void put(const void *bytes, int size) { note = (char *)memcpy(note, bytes, size) + size; }
static void put_name(const char *name) { put(name, strnlen(name, LONGEST_VALUE - 1)), *note++ = 0; }

static void begin_note(const char *name) {
    note = hanoi_state.notes + hanoi_state.notes_size + sizeof(int);
    put_name(name);
}

static int end_note(void) {
    int start = hanoi_state.notes_size, size = note - hanoi_state.notes - start;
    memcpy(hanoi_state.notes + start, &size, sizeof size);
    hanoi_state.notes_size += size;
    return start;
}

static int is_in_memory(const void *place) {
    return place && (size_t)place < (__builtin_wasm_memory_size(0) << 16) - LONGEST_VALUE;
}

/* The outermost variable that lies there, so that a pointer can be shown as &tower. */
static const char *name_at(const void *place) {
    for (struct frame *each = frames; each <= frame && each < frames + 4; each++)
        for (int index = 0; index < each->count; index++)
            if (each->variables[index].place == place) return each->variables[index].name;
    return "";
}

static void put_value(const struct variable *variable) {
    char bytes[LONGEST_VALUE + sizeof(void *)];
    const void *place = variable->place;
    int size = variable->size < LONGEST_VALUE ? variable->size : LONGEST_VALUE;
    if (variable->kind == HANOI_TEXT_POINTER || variable->kind == HANOI_POINTER) place = *(void **)place;
    if (variable->kind == HANOI_TEXT_POINTER) size = is_in_memory(place) ? strnlen(place, LONGEST_VALUE) : 0;
    if (variable->kind == HANOI_TEXT) size = strnlen(place, size);
    if (variable->kind == HANOI_POINTER || variable->kind == HANOI_OBJECT || variable->kind == HANOI_LIST) {
        /* These begin with their address. */
        char *rest = (char *)memcpy(bytes, &place, sizeof place) + sizeof place;
        size = variable->read ? variable->read(place, rest, LONGEST_VALUE)
                              : stpncpy(rest, name_at(place), LONGEST_VALUE) - rest;
        place = bytes, size += sizeof place;
    } else if (variable->read) {
        size = variable->read(place, bytes, LONGEST_VALUE), place = bytes;
    }
    put_name(variable->name);
    *note++ = variable->kind;
    put(&size, 2);
    put(place, size);
}

static int note_of(const char *name, const struct variable *variables, int count) {
    begin_note(name);
    while (count--) put_value(variables++);
    return end_note();
}

static void add(int line, int kind, int noted) {
    int count = hanoi_state.events++;
    hanoi_state.codes[count] = line * KINDS + kind;
    hanoi_state.written[count] = hanoi_state.output_size;
    hanoi_state.noted[count] = noted;
    if (count + 1 == EVENTS || hanoi_state.notes_size > NOTES_BYTES - (1 << 16))
        hanoi_state.is_traced = 0, hanoi_state.is_cut = 1;
}

/* A note with no event has this name, then the event before it, and then the watched lists. */
static void note_lists(const char *name) {
    begin_note(name);
    put(&hanoi_state.events, sizeof(int));
    for (int index = 0; index < watched_count; index++) {
        lengths[index] = watched[index].read(watched[index].place, NULL, 0);
        put_value(&watched[index]);
    }
    end_note();
}

static void look_at_lists(void) {
    for (int index = 0; watcher && index < watched_count; index++)
        if (lengths[index] != watched[index].read(watched[index].place, NULL, 0)) note_lists(" changed");
}

static void watch_arguments(void) {
    watched_count = 0;
    for (int index = 0; index < frame->count && watched_count < MOST_WATCHED; index++)
        if (frame->variables[index].kind == HANOI_LIST) watched[watched_count++] = frame->variables[index];
    if (watched_count >= FEWEST_PEGS) watcher = frame, note_lists(" seen");
}

static void keep_variables(int count) {
    while (frame->count && frame->variables[frame->count - 1].slot >= count) frame->count--;
}

void hanoi_variable(int slot, const char *name, const volatile void *place, int size, int kind, hanoi_reader *read) {
    keep_variables(slot);
    if (frame->count < MOST_VARIABLES)
        frame->variables[frame->count++] = (struct variable){name, (void *)place, read, slot, size, kind};
}

int hanoi_enter(const char *name) {
    if (frame == frames + DEPTH) hanoi_finish("depth", "RecursionError", "");
    frame++;
    frame->name = name, frame->count = 0, frame->line_of_call = hanoi_state.line, frame->result = -1;
    return 0;
}

void hanoi_call(int line) {
    hanoi_state.line = line;
    if (!hanoi_state.is_traced) return;
    watcher ? look_at_lists() : watch_arguments();
    add(line, CALL, note_of(frame->name, frame->variables, frame->count));
}

void hanoi_line(int line, int variables) {
    /* It has printed since its input ended, and is back to read more. */
    if (line == hanoi_state.dry_line && hanoi_state.output_size > hanoi_state.dry_output + 1 && frame->line_of_call != line)
        hanoi_finish("input", "EOFError", "");
    hanoi_state.line = line;
    keep_variables(variables);
    if (!hanoi_state.is_traced) return;
    look_at_lists();
    int is_noted = hanoi_state.events < DETAILED_EVENTS && frame->count;
    add(line, LINE, is_noted ? note_of(frame->name, frame->variables, frame->count) : -1);
}

void hanoi_result(const void *place, int size, int kind) {
    if (hanoi_state.is_traced && hanoi_state.events < DETAILED_EVENTS)
        frame->result = note_of("", &(struct variable){"", place, NULL, 0, size, kind}, 1);
}

void hanoi_leave(int *unused) {
    if (hanoi_state.is_traced) look_at_lists(), add(hanoi_state.line, RETURN, frame->result);
    if (watcher == frame) watcher = NULL;
    if (frame->line_of_call) hanoi_state.line = frame->line_of_call;
    frame--;
}
