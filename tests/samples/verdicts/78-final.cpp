class Solution final {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> all(1);
        for (int number : nums)
            for (int at = all.size() - 1; at >= 0; at--) {
                all.push_back(vector<int>(all[at]));
                all.back().push_back(number);
            }
        return all;
    }
};
