void grow(char* text, int open, int close, int n, char** all, int* count) {
    if (close == n) {
        text[2 * n] = '\0';
        all[*count] = malloc(2 * n + 1);
        strcpy(all[*count], text);
        (*count)++;
        return;
    }
    if (open < n) {
        text[open + close] = '(';
        grow(text, open + 1, close, n, all, count);
    }
    if (close < open) {
        text[open + close] = ')';
        grow(text, open, close + 1, n, all, count);
    }
}

char** generateParenthesis(int n, int* returnSize) {
    char** all = malloc(1500 * sizeof(char*));
    char text[2 * n + 1];
    *returnSize = 0;
    grow(text, 0, 0, n, all, returnSize);
    return all;
}
