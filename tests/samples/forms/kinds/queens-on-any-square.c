#include <stdio.h>

int n, taken[20][20];

int is_attacked(int row, int col) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (taken[r][c] && (r == row || c == col || r + c == row + col || r - c == row - col)) return 1;
    return 0;
}

int place(int left) {
    if (left == 0) return 1;
    for (int square = 0; square < n * n; square++) {
        if (is_attacked(square / n, square % n)) continue;
        taken[square / n][square % n] = 1;
        if (place(left - 1)) return 1;
        taken[square / n][square % n] = 0;
    }
    return 0;
}

int main(void) {
    scanf("%d", &n);
    if (!place(n)) return puts("Impossible"), 0;
    for (int square = 0; square < n * n; square++) printf("%d%c", taken[square / n][square % n], (square + 1) % n ? ' ' : '\n');
    return 0;
}
