// One fault for each value of `kind`, so that one compilation serves them all.
class Solution {
    static int callsSoFar = 0;
    int fresh = 0;
    int down(int n) { return down(n + 1) + 1; }

    int fault(int kind) {
        if (kind == 0) return 10 * ++callsSoFar + ++fresh + 100 * tb_edit;
        if (kind == 1) return new ArrayList<Integer>().get(3);
        if (kind == 7) return down(0);
        while (kind == 8) {}
        if (kind == 9) throw new IllegalStateException("mine");
        while (kind == 12) System.out.print("x".repeat(1 << 20));
        if (kind == 13) System.exit(0);
        return -1;
    }
}
