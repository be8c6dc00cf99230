using Buckets = vector<vector<long long>>;

vector<long long> nums, sums;
int k;
long long total;
vector<Buckets> results;
Buckets buckets;

void backtrack(int i, int last) {  //: call
    if (total % k != 0 || nums.empty()) return;  //: return:hopeless
    if (i == nums.size()) {
        results.push_back(buckets);  //: solution
        return;  //: return:answer
    }
    bool repeats = i > 0 && nums[i] == nums[i - 1];
    for (int b = repeats ? last : 0; b < k; b++) {
        if (b > 0 && buckets[b] == buckets[b - 1])  //: rule:same-bucket
            continue;  //: reject:same-bucket rule:same-bucket
        if (sums[b] + nums[i] > total / k) continue;  //: reject:overflow
        sums[b] += nums[i];
        buckets[b].push_back(nums[i]);  //: place
        backtrack(i + 1, b);  //: recurse
        buckets[b].pop_back();  //: undo
        sums[b] -= nums[i];  //: undo missing:no-undo
    }
    return;  //: return
}

void solve() {
    sort(nums.rbegin(), nums.rend());
    for (auto number : nums) total += number;
    buckets.resize(k);
    sums.resize(k);
    backtrack(0, 0);
}
