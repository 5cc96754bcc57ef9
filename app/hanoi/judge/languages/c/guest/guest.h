/* What the guest's parts share. After a run the app reads these from memory, so `memory.py` knows their layout. */
#include "hanoi_prelude.h"

struct hanoi_state {
    /* The app sets these before the run. */
    int enters, is_traced, typed_size, has_arguments;
    int output_size, file_size, events, notes_size, is_cut, asked, starved, line;
    /* How far the run had come when its input ended. The line is -1 until then. */
    int dry_line, dry_output, dry_events;
    char *output, *file, *notes;
    /* For each event: its line and kind, how much output came before it, and where its note is. */
    int *codes, *written, *noted;
    char kind[16], name[32], message[208], typed[TYPED_BYTES + 1];
};

extern struct hanoi_state hanoi_state;

/* Ends the run, with the parts of an `Ending`. */
_Noreturn void hanoi_finish(const char *kind, const char *name, const char *message);
