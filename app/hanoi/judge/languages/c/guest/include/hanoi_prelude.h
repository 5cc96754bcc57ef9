/* Comes before every program: the usual headers, what Windows' compilers add to them, and the tracer's macros. */
#pragma once
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
#include "all.hpp"
extern "C" {
#endif

clock_t clock(void);
char *gets(char *line);
int hanoi_key(void);
int hanoi_scanf_s(const char *format, ...);
static inline int getch(void) { return hanoi_key(); }
static inline int _getch(void) { return hanoi_key(); }
static inline void _sleep(unsigned milliseconds) {}
static inline int fopen_s(FILE **file, const char *name, const char *mode) { return !(*file = fopen(name, mode)); }
static inline char *itoa(int number, char *digits, int base) {
    sprintf(digits, base == 16 ? "%x" : base == 8 ? "%o" : "%d", number);
    return digits;
}
#define scanf_s hanoi_scanf_s
#define printf_s printf
#define fprintf_s fprintf
#define _itoa itoa
#define __int64 long long
#define _tmain main
#define _TCHAR char
/* A variable must have an address to be shown, and C++ no longer has this word. */
#define register

/* How a variable's bytes are to be read. `values.py` has the same letters. */
enum {
    HANOI_SIGNED = 'i', HANOI_UNSIGNED = 'u', HANOI_REAL = 'f', HANOI_CHARACTER = 'c', HANOI_TRUTH = 'b',
    HANOI_TEXT = 't', HANOI_TEXT_POINTER = 's', HANOI_NUMBERS = 'n', HANOI_LIST = 'l', HANOI_POINTER = 'p',
    HANOI_OBJECT = 'o'
};
/* Copies what a C++ object holds, and returns how many bytes that is. With no place to copy to, it only counts. */
typedef int hanoi_reader(const void *object, void *to, int most);
int hanoi_enter(const char *name);
void hanoi_call(int line);
void hanoi_line(int line, int variables);
void hanoi_variable(int slot, const char *name, const volatile void *place, int size, int kind, hanoi_reader *read);
void hanoi_result(const void *place, int size, int kind);
void hanoi_leave(int *unused);

#ifdef __cplusplus
}
#include "values.hpp"
#else
#define HANOI_KIND(x) _Generic((__typeof_unqual__(x) *)0, \
    short *: HANOI_SIGNED, int *: HANOI_SIGNED, long *: HANOI_SIGNED, long long *: HANOI_SIGNED, \
    unsigned short *: HANOI_UNSIGNED, unsigned *: HANOI_UNSIGNED, unsigned long *: HANOI_UNSIGNED, \
    unsigned long long *: HANOI_UNSIGNED, unsigned char *: HANOI_UNSIGNED, float *: HANOI_REAL, double *: HANOI_REAL, \
    char *: HANOI_CHARACTER, _Bool *: HANOI_TRUTH, char (*)[]: HANOI_TEXT, int (*)[]: HANOI_NUMBERS, \
    char **: HANOI_TEXT_POINTER, const char **: HANOI_TEXT_POINTER, \
    default: __builtin_classify_type(x) == 5 && sizeof(x) == sizeof(void *) ? HANOI_POINTER : HANOI_OBJECT)
#define HANOI_VARIABLE(slot, name, x) hanoi_variable(slot, name, &x, sizeof(x), HANOI_KIND(x), 0)
#endif

#define HANOI_ENTER(name) __attribute__((cleanup(hanoi_leave))) signed hanoi_frame = hanoi_enter(name)
#define HANOI_RESULT(type, ...) \
    ({ type hanoi_value = (__VA_ARGS__); hanoi_result(&hanoi_value, sizeof(type), HANOI_KIND(hanoi_value)); hanoi_value; })
