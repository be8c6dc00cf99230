int** found;
int* path;

void choose(int n, int k, int start, int depth, int* returnSize) {
    if (depth == k) {
        found[(*returnSize)++] = path;
        return;
    }
    for (int i = start; i <= n - (k - depth) + 1; i++) {
        path[depth] = i;
        choose(n, k, i + 1, depth + 1, returnSize);
    }
}

int** combine(int n, int k, int* returnSize, int** returnColumnSizes) {
    found = malloc(200000 * sizeof(int*));
    path = malloc(k * sizeof(int));
    *returnSize = 0;
    choose(n, k, 1, 0, returnSize);
    *returnColumnSizes = malloc(*returnSize * sizeof(int));
    for (int i = 0; i < *returnSize; i++) (*returnColumnSizes)[i] = k;
    return found;
}
