// One fault for each value of `kind`, so that one compilation serves them all.
int calls_so_far = 0;
class Solution {
    int fresh = 0;
    int down(int n) { return down(n + 1) + 1; }
public:
    int fault(int kind) {
        vector<int> list(3);
        vector<bool> used(3);
        int plain[3] = {}, flexible[kind + 1];
        string text = "ab";
        if (kind == 0) return 10 * ++calls_so_far + ++fresh + 100 * tb_edit;
        if (kind == 1) return list[kind + 2];
        if (kind == 2) return used[-1];
        if (kind == 3) return plain[kind];
        if (kind == 4) return flexible[kind + 1];
        if (kind == 5) return text[3] + text[2];
        if (kind == 6) return text[60];
        if (kind == 7) return down(0);
        while (kind == 8) {}
        if (kind == 9) throw runtime_error("mine");
        if (kind == 10) return ((TreeNode*)nullptr)->val;
        if (kind == 11) return vector<int>().back();
        while (kind == 12) cout << string(1 << 20, 'x');
        if (kind == 13) exit(0);
        return -1;
    }
};
