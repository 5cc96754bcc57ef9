/* The console of DOS and Windows. Every key that is waited for is Enter. */
#pragma once
static inline int getche(void) { return hanoi_key(); }
static inline int _getche(void) { return hanoi_key(); }
static inline int kbhit(void) { return 1; }
static inline int _kbhit(void) { return 1; }
static inline void clrscr(void) {}
