#include <stdio.h>
#include <conio.h>

int x[20], n, i, count;

place(int row, int col)
{
    int j;
    for (j = 1; j < row; j++)
        if (x[j] == col || abs(x[j] - col) == row - j) return 0;
    return 1;
}

void queen(int row)
{
    for (int i = 1; i <= n; i++)
        if (place(row, i)) {
            x[row] = i;
            if (row == n) count++;
            else queen(row + 1);
        }
}

void main()
{
    clrscr();
    scanf("%d", &n);
    queen(1);
    printf("%d\n", count);
    getch();
}
