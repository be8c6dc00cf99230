/* A whole program for everything.py to time: it reads some numbers, and prints how many subsets have half their sum. */
#include <stdio.h>

int n, numbers[32];

int ways(int i, int difference) {
    if (i == n) return difference == 0;
    return ways(i + 1, difference + numbers[i]) + ways(i + 1, difference - numbers[i]);
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &numbers[i]) != 1) return 1;
    }
    printf("%d\n", ways(0, 0));
    return 0;
}
