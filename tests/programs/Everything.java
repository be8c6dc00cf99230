// Uses as much of the language as a learner might, so that a probe in the wrong place shows.
package course.week3;

import java.util.*;

class Solution { int mix(int n) { return -1; } }

public class Solution {
    static final int LIMIT = 2;
    static int total;
    private final Map<String, Integer> seen = new HashMap<>();
    int[][] table = new int[3][3];

    static class Edge implements Comparable<Edge> {
        final int to;
        Edge(int to) { this(to, 0); }
        Edge(int to, int more) { super(); this.to = to + more; }
        @Override public int compareTo(Edge other) { return to - other.to; }
    }

    Solution() { seen.put("x", 1); }

    static <T> T same(T value) { return value; }
    byte small() { return 3; }
    Runnable task() { return () -> { total++; }; }
    int fails(int n) throws Exception { if (n == 0) throw new Exception("x"); return fails(n - 1); }
    int forever(int... all) { int i = 0; while (true) { if (++i > all.length) return i; } }

    public long mix(int[] nums, String s, char c, double d, boolean b) {
        long sum = 0;
        int n = nums.length, late, j;
        if (b) late = 1; else late = 2;
        for (j = 0; j < n; j++) sum += nums[j];
        outer:
        for (int x : nums)
            for (int y = 0; ; y++) { if (y == x) continue outer; sum += y; }
        do sum += 2; while (sum % 3 != 0);
        int k = 3;
        while (k-- > 0) sum++;
        switch (c) {
            case 'a': int z = 1; sum += z; break;
            default: z = 5; sum += z;
        }
        List<Integer> list = new ArrayList<>(List.of(3, 1, 2));
        List<Integer> view = list.subList(0, 1);
        list.add(4);
        list.sort((p, q) -> { int gap = q - p; return gap; });
        Collections.sort(list, new Comparator<Integer>() { public int compare(Integer p, Integer q) { return p - q; } });
        PriorityQueue<Edge> heap = new PriorityQueue<>();
        heap.add(new Edge(2)); heap.add(new Edge(1));
        var builder = new StringBuilder(s).reverse();
        Set<Character> letters = new TreeSet<>(List.of('q'));
        List<Object> itself = new ArrayList<>();
        itself.add(itself);
        Pair<Integer, String> pair = new Pair<>(1, "p");
        TreeNode root = new TreeNode(8);
        try { fails(2); } catch (Exception e) { sum++; } finally { sum++; }
        task().run();
        table[1][2] = 4;
        System.out.print("one ");
        System.out.println("two");
        System.err.print("three");
        return sum + late + heap.peek().to + builder.length() + pair.getKey() + root.val + same(2) + small() + forever(1, 2)
                + total + list.get(0) + (long) (d * 2) + LIMIT;
    }
}
