// Stands in for Turbo C++'s header, which lab programs use to clear the screen and to wait for a key.
#pragma once

#include <cstdio>

inline void clrscr() {}
inline int getch() { return std::getchar(); }
inline int getche() { return std::getchar(); }
#define _getch getch
