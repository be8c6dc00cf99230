// Much of what C has, old and new. `f(4)` gives 124.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <conio.h>

#define NEW(type, count) ((type*) malloc((count) * sizeof(type)))
#define rep(i, n) for (int i = 0; i < (n); i++)

typedef int bool;
typedef int Row[4];
typedef struct link { int value; struct link* next; } Link;
typedef struct { int items[8]; int top; unsigned flag : 1; char name[]; } Stack;
enum colour { RED, GREEN };

static const int steps[][2] = {{0, 1}, {1, 0}};
int open, new = 3, table[3][3];
const char* words[] = {"one", "two"};
int (*chosen)(int);

write(n) {
    return n + new;
}

int twice(n)
int n;
{
    return 2 * n;
}

inline int larger(int a, int b) { return a > b ? a : b; }

void push(Stack* stack, int item) { stack->items[stack->top++] = item; }

void count(int* total) { (*total)++; }

int sum(int rows, int cols, int grid[rows][cols]) {
    register int total = 0;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) total += grid[row][col];
    return total;
}

Link* prepend(Link* rest, int value) {
    Link* link = malloc(sizeof *link);
    link->value = value;
    link->next = rest;
    return link;
}

int f(int n) {
    int grid[n][n + 1], total = 0, unset;
    Row row = {1, 2, 3, 4};
    static Stack stack;
    enum colour class = GREEN;
    void* block = calloc(n, sizeof(int));
    int *numbers = block, *end = &numbers[n];
    char* text = strdup(words[1]);
    double half = 0.5;
    for (int i = 0; i < n; i++)
        for (int j = 0; j <= n; j++) grid[i][j] = i + j;
    rep(i, n) numbers[i] = row[i];
    numbers = realloc(numbers, 2 * n * sizeof *numbers);
    stack.top = 0;
    push(&stack, numbers[numbers[0]]);
    Link* list = prepend(prepend(NULL, 5), 6);
    int** rows = NEW(int*, 2);
    rows[0] = numbers;
    do count(&total); while (total < 3);
    switch (class) {
        case RED: total = 0; break;
        case GREEN: { int total = 9; open += total; }
        default: total++;
    }
    if (n > 100) goto done;
    int extra = steps[1][0];
    total += extra;
done:
    chosen = twice;
    total += chosen(write(1)) + larger(rows[0][3], stack.items[0]) + list->next->value + strlen(text) + 2 * half;
    free(text);
    free(rows);
    return total + sum(n, n + 1, grid) + 28 + (end == NULL);
}

void main() {
    clrscr();
    printf("%d\n", f(4));
    getch();
    return;
}
