// Each kind does one thing on which systems differ.
#include <stdio.h>
#include <stdlib.h>

int withinTheStack(int n) {
    int cells[600000];
    cells[n] = 5;
    return cells[n];
}

int pastTheStack(int n) {
    int cells[6000000];
    cells[n] = 5;
    return cells[n];
}

int dangling(int n) {
    int* block = malloc(16000000);
    int* cell = block + 2000000;
    *cell = n;
    free(block);
    n += 1;
    return n;
}

int fault(int kind) {
    int zero = kind - kind;
    int row[zero + 2];
    int pair[2] = {0, 0};
    int* nowhere = NULL;
    char last = 200;
    if (kind == 0) return withinTheStack(kind);
    if (kind == 1) return pastTheStack(kind);
    if (kind == 2) return dangling(kind);
    if (kind == 3) return kind / zero;
    if (kind == 4) return kind % zero;
    if (kind == 5) return row[kind];
    if (kind == 6) return *nowhere;
    if (kind == 7) return pair[kind];
    if (kind == 8) exit(3);
    if (kind == 9) abort();
    printf("回溯\n");
    return last;
}
