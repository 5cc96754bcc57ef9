/* The program's keyboard, screen and clock, all in its own memory. The host gives it no function to call. */
#include <errno.h>
#include <stdarg.h>
#include <unistd.h>
#include <wasi/api.h>

#include "guest.h"

#define WASI(name) __imported_wasi_snapshot_preview1_##name
#define REPLACEABLE __attribute__((weak))
enum { WRITTEN_FILE = 3, OUTPUT_AFTER_LAST_CASE = 1 << 16, MOST_ARGUMENTS = 14, LOWEST_ADDRESS = 1 << 20 };

struct hanoi_state hanoi_state = {.dry_line = -1};
static int typed_so_far, pauses;
static unsigned long long nanoseconds;

void hanoi_finish(const char *kind, const char *name, const char *message) {
    strlcpy(hanoi_state.kind, kind, sizeof hanoi_state.kind);
    strlcpy(hanoi_state.name, name, sizeof hanoi_state.name);
    strlcpy(hanoi_state.message, message, sizeof hanoi_state.message);
    __builtin_trap();
}

static void *room(size_t bytes) {
    size_t page = __builtin_wasm_memory_grow(0, (bytes >> 16) + 1);
    if (page == (size_t)-1) hanoi_finish("memory", "MemoryError", "");
    return (void *)(page << 16);
}

__attribute__((constructor(1))) static void begin(void) {
    hanoi_state.output = room(OUTPUT_BYTES), hanoi_state.file = room(DISK_BYTES), hanoi_state.notes = room(NOTES_BYTES);
    hanoi_state.codes = room(3 * EVENTS * sizeof(int));
    hanoi_state.written = hanoi_state.codes + EVENTS, hanoi_state.noted = hanoi_state.written + EVENTS;
    /* What is printed must be there at once, so that it belongs to the statement that printed it. */
    setvbuf(stdout, NULL, _IONBF, 0);
}

static void show(const void *text, size_t size) {
    if (size > OUTPUT_BYTES - (size_t)hanoi_state.output_size) hanoi_finish("output", "OutputLimit", "");
    memcpy(hanoi_state.output + hanoi_state.output_size, text, size);
    hanoi_state.output_size += size;
    /* A program that counts may answer its last case again and again, since nothing tells it to stop. */
    if (!hanoi_state.enters && hanoi_state.dry_line >= 0 &&
        hanoi_state.output_size > hanoi_state.dry_output + OUTPUT_AFTER_LAST_CASE)
        hanoi_finish("input", "EOFError", "");
}

static void store(const void *text, size_t size) {
    if (size > DISK_BYTES - (size_t)hanoi_state.file_size) hanoi_finish("disk", "DiskLimit", "");
    memcpy(hanoi_state.file + hanoi_state.file_size, text, size);
    hanoi_state.file_size += size;
}

int WASI(fd_write)(int stream, const __wasi_ciovec_t *parts, int count, size_t *done) {
    for (*done = 0; count--; *done += parts++->buf_len) {
        if (stream == STDOUT_FILENO) show(parts->buf, parts->buf_len);
        if (stream == WRITTEN_FILE) store(parts->buf, parts->buf_len);
    }
    return 0;
}

/* What is typed, then an empty line for each pause, and then the end. */
static int next_key(void) {
    hanoi_state.asked = 1;
    if (typed_so_far < hanoi_state.typed_size) return (unsigned char)hanoi_state.typed[typed_so_far++];
    hanoi_state.starved = 1;
    if (pauses++ < hanoi_state.enters) return '\n';
    if (hanoi_state.dry_line < 0) {
        hanoi_state.dry_line = hanoi_state.line;
        hanoi_state.dry_output = hanoi_state.output_size;
        hanoi_state.dry_events = hanoi_state.events;
    }
    return EOF;
}

/* A line at a time, as from a keyboard. Enter ends the prompt's line, so that no move is printed beside it. */
int WASI(fd_read)(int stream, const __wasi_iovec_t *parts, int count, size_t *done) {
    if (hanoi_state.output_size && hanoi_state.output[hanoi_state.output_size - 1] != '\n') show("\n", 1);
    for (*done = 0; count--; parts++)
        for (size_t at = 0; at < parts->buf_len; at++) {
            int key = next_key();
            if (key == EOF) return 0;
            parts->buf[at] = key;
            ++*done;
            if (key == '\n') return 0;
        }
    return 0;
}

int WASI(fd_fdstat_get)(int stream, __wasi_fdstat_t *facts) {
    *facts = (__wasi_fdstat_t){.fs_filetype = __WASI_FILETYPE_CHARACTER_DEVICE};
    return 0;
}

int WASI(fd_fdstat_set_flags)(int stream, int flags) { return 0; }
int WASI(fd_seek)(int stream, long long by, int from, void *place) { return ESPIPE; }
int WASI(fd_close)(int stream) { return 0; }
int WASI(fd_prestat_get)(int folder, void *facts) { return EBADF; }
int WASI(environ_sizes_get)(size_t *count, size_t *size) { return *count = *size = 0; }
int WASI(environ_get)(char **values, char *text) { return 0; }
REPLACEABLE int close(int stream) { return 0; }

int WASI(args_sizes_get)(size_t *count, size_t *size) {
    *count = 1;
    *size = hanoi_state.typed_size + 1;
    for (int at = 0; hanoi_state.has_arguments && at < hanoi_state.typed_size; at++)
        *count += hanoi_state.typed[at] > ' ' && (!at || hanoi_state.typed[at - 1] <= ' ');
    hanoi_state.asked |= *count > 1;
    return 0;
}

int WASI(args_get)(char **words, char *text) {
    *words++ = "program";
    strcpy(text, hanoi_state.has_arguments ? hanoi_state.typed : "");
    for (char *word = strtok(text, " \t\n"); word; word = strtok(NULL, " \t\n")) *words++ = word;
    return 0;
}

/* Every run begins at noon on 1 January 2025, and each look at the clock moves it on by a millisecond. */
int WASI(clock_time_get)(int clock, long long precision, unsigned long long *now) {
    *now = 1735732800ULL * 1000000000 + (nanoseconds += 1000000);
    return 0;
}

REPLACEABLE clock_t clock(void) { return (nanoseconds += 1000000) / (1000000000 / CLOCKS_PER_SEC); }

int WASI(random_get)(unsigned char *bytes, size_t count) {
    while (count--) *bytes++ = rand();
    return 0;
}

/* The board sets the pace, so nothing waits. */
REPLACEABLE int clock_nanosleep(clockid_t clock, int flags, const struct timespec *wait, struct timespec *left) {
    return 0;
}

REPLACEABLE int system(const char *command) { return 0; }

int hanoi_key(void) {
    if (pauses++ > hanoi_state.enters) hanoi_finish("input", "EOFError", "");
    return '\r';
}

/* Online judges' programs turn their streams to files. Here they stay as they are. */
FILE *freopen(const char *name, const char *mode, FILE *stream) { return stream; }

FILE *fopen(const char *name, const char *mode) {
    if (*mode == 'r') hanoi_finish("lacks", "", "files");
    FILE *file = fdopen(WRITTEN_FILE, "w");
    setvbuf(file, NULL, _IONBF, 0);
    return file;
}

REPLACEABLE char *gets(char *line) {
    char *found = fgets(line, TYPED_BYTES, stdin);
    if (found) line[strcspn(line, "\n")] = 0;
    return found;
}

/* Microsoft's scanf takes a size after each text, which the usual one must not be given. */
int hanoi_scanf_s(const char *format, ...) {
    void *places[MOST_ARGUMENTS] = {0}, **p = places;
    va_list given;
    va_start(given, format);
    for (const char *at = format; (at = strchr(at, '%')) && p < places + MOST_ARGUMENTS; at++) {
        if (*++at == '%' || *at == '*') continue;
        at += strspn(at, "0123456789hlL");
        if (!*at) break;
        *p = va_arg(given, void *);
        if ((size_t)*p++ < LOWEST_ADDRESS) hanoi_finish("error", "SegmentationFault", "format specifies");
        va_list ahead;
        va_copy(ahead, given);
        /* Students often leave the size out. */
        if (strchr("cs[", *at) && va_arg(ahead, unsigned) < LOWEST_ADDRESS) va_arg(given, unsigned);
    }
    p = places;
    return scanf(format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11], p[12], p[13]);
}

void WASI(proc_exit)(int status) {
    char digits[12];
    snprintf(digits, sizeof digits, "%d", status);
    hanoi_finish(status ? "exit" : "done", status ? "SystemExit" : "", status ? digits : "");
}

void abort(void) { hanoi_finish("error", "Abort", ""); }

void __assert_fail(const char *claim, const char *file, int line, const char *function) {
    hanoi_finish("error", "AssertionError", claim);
}

/* The compiler puts in calls of these two, since WebAssembly itself would let both mistakes pass. */
void __ubsan_handle_type_mismatch_minimal_abort(void) { hanoi_finish("error", "SegmentationFault", "null"); }
void __ubsan_handle_out_of_bounds_minimal_abort(void) { hanoi_finish("error", "SegmentationFault", "index"); }

/* C++ can throw here, but not catch. */
void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void *thrown) {}
void __cxa_throw(void *thrown, void *kind, void *destroy) { hanoi_finish("error", "Exception", ""); }
void __cxa_rethrow(void) { hanoi_finish("error", "Exception", ""); }

/* This is std::__libcpp_verbose_abort, by which the C++ library says that it was misused. */
void _ZNSt3__122__libcpp_verbose_abortEPKcz(const char *format, ...) {
    char said[400];
    va_list values;
    va_start(values, format);
    vsnprintf(said, sizeof said, format, values);
    const char *cause = strstr(said, " failed: ");
    hanoi_finish("error", cause ? "SegmentationFault" : "Exception", cause ? cause + strlen(" failed: ") : said);
}
