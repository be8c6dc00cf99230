// Each kind does one thing on which systems differ.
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
    int* block = new int[4000000];
    int& cell = block[2000000];
    cell = n;
    delete[] block;
    n += 1;
    return n;
}

int fault(int kind) {
    int zero = kind - kind;
    int row[zero + 2];
    int* nowhere = nullptr;
    char last = 200;
    vector<int> none;
    if (kind == 0) return withinTheStack(kind);
    if (kind == 1) return pastTheStack(kind);
    if (kind == 2) return dangling(kind);
    if (kind == 3) return kind / zero;
    if (kind == 4) return kind % zero;
    if (kind == 5) return row[kind];
    if (kind == 6) return *nowhere;
    if (kind == 7) return none[kind];
    if (kind == 8) throw runtime_error("回溯");
    if (kind == 9) abort();
    cout << "回溯" << endl;
    return last;
}
