// Uses as much of the language as a learner might, so that a probe in the wrong place shows.
#include <bits/stdc++.h>
using namespace std;
#define all(x) x.begin(), x.end()
typedef long long ll;
const int N = 20;
int table[N][N], total;
string words[] = {"a", "bc"};
struct Edge { int to; ll cost; bool operator<(const Edge& o) const { return cost < o.cost; } };
struct Flags { unsigned low : 3; };
template <class T> T twice(T x) { return x + x; }
constexpr int square(int x) { return x * x; }
int& cell(int r) { return table[r][r]; }
static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(0); return 0; }();

class Solution { public: int mix(int n) { return -1; } };

class Solution {
    static const int MOD = 1000000007;
    using Row = vector<int>;
    map<string, int> seen;
    int limit;
    static int modulus() { return MOD; }
    TreeNode* nothing() { return NULL; }
    unique_ptr<int> boxed() { auto p = make_unique<int>(3); return p; }
    pair<int, int> both(int a) { return {a, a + 1}; }
    void fill(int a[], int n) { if (n == 0) return; a[n - 1] = n; return fill(a, n - 1); }
    int later(int x);
public:
    Solution() : limit(2) { seen["x"] = 1; }
    ll mix(Row& nums, const string& s, char c, double d, bool b) {
        ll sum = 0;
        int n = nums.size(), plain[4];
        bool grid[n][n + 1];
        memset(grid, 0, sizeof grid);
        grid[1][2] = true;
        fill(plain, 4);
        vector<int> zeros(n);
        vector<bool> used(n, false);
        used[1] = true;
        for (int i = 0, j = n - 1;
             i < j;
             i++, j--) swap(nums[i], nums[j]);
        for (auto& [key, count] : seen) sum += key.size() + count;
        for (int x : {1, 2}) for (int y : nums) if (x == y) continue; else sum += x * y;
        for (;;) { if (++total > 2) break; }
        int k = 3;
        while (k--) sum++;
        while (int left = limit--) sum += left;
        do sum += 2; while (sum % 3);
        switch (c) {
            case 'a': int unused; unused = 1; sum += unused; break;
            default: { int z = 5; sum += z; }
        }
        if (auto it = seen.find("x"); it != seen.end()) sum += it->second;
        else if (b) sum = 0;
        { int k = 9; sum += k; }
        auto dfs = [&](this auto&& dfs, int i) {
            if (i == 0) { return; }
            sum += i;
            dfs(i - 1);
        };
        dfs(3);
        function<int(int)> fact = [&](int i) -> int { return i ? i * fact(i - 1) : 1; };
        auto go = [&](auto&& self, int i) -> vector<int> { if (!i) return {}; auto r = self(self, i - 1); r.push_back(i); return r; };
        vector<Edge> edges{{1, 5}, {2, 3}};
        sort(all(edges));
        sort(all(zeros), [](int x, int y) { return x > y; });
        priority_queue<int> heap; heap.push(4);
        stack<pair<int, char>> pile; pile.push({1, 'x'});
        tuple<int, string> pack{1, "t"};
        bitset<4> bits(5);
        set<vector<int>> kept{{1}};
        map<pair<int, int>, int> memo; memo[{1, 2}] = 7;
        auto* freed = new vector<string>(100000, "gone");
        auto& dangling = freed->back();
        delete freed;
        Flags flags{5};
        TreeNode node(8), *root = &node;
        try { throw runtime_error("x"); } catch (const exception& e) { sum++; }
        cell(1) = 4;
        sum += s[s.size() + 1] + twice(2) + square(3) + fact(3) + go(go, 2)[1] + both(1).second + *boxed() + later(1);
        sum += edges[0].to + heap.top() + bits[0] + memo[{1, 2}] + grid[1][2] + plain[3] + table[1][1] + flags.low + root->val;
        printf("one ");
        cout << "two" << endl;
        cerr << "three";
        if (!nothing()) goto done;
        sum = 0;
    done:
        return (sum + (ll)(d * 2) + words[1].size()) % modulus();
    }
};

int Solution::later(int x) { return x + limit; }
