/* The parts of Windows that console programs use for pauses, colours and code pages. They do nothing. */
#pragma once
typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef unsigned UINT;
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 0
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
static inline void Sleep(DWORD milliseconds) {}
static inline DWORD GetTickCount(void) { return clock() / (CLOCKS_PER_SEC / 1000); }
static inline HANDLE GetStdHandle(DWORD which) { return 0; }
static inline int SetConsoleCP(UINT page) { return 1; }
static inline int SetConsoleOutputCP(UINT page) { return 1; }
static inline int SetConsoleTextAttribute(HANDLE console, WORD colours) { return 1; }
static inline int SetConsoleTitle(const char *title) { return 1; }
