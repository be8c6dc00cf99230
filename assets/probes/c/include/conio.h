// Stands in for Turbo C's header, which lab programs use to clear the screen and to wait for a key.
#pragma once

int getchar(void);

static inline void clrscr(void) {}
static inline int getch(void) { return getchar(); }
static inline int getche(void) { return getchar(); }
#define _getch getch
