int** res;
int* path;
int top, count;
void go(int n, int k, int start) {
    if (top == k) {
        res[count++] = path;
        return;
    }
    for (int i = start; i <= n; i++) {
        path[top++] = i;
        go(n, k, i + 1);
    }
}
int** combine(int n, int k, int* returnSize, int** returnColumnSizes) {
    res = malloc(sizeof(int*) * 200000);
    path = malloc(sizeof(int) * 1000);
    top = 0;
    count = 0;
    go(n, k, 1);
    *returnSize = count;
    *returnColumnSizes = malloc(sizeof(int) * (count + 1));
    for (int i = 0; i < count; i++) (*returnColumnSizes)[i] = k;
    return res;
}
