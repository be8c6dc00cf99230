u32string s;
vector<vector<u32string>> results;
// vector<vector<u32string>*> results;  //: instead:no-copy
vector<u32string> path;

bool isPalindrome(const u32string& p) {
    return equal(p.begin(), p.end(), p.rbegin());
}

void backtrack(int start) {  //: call
    if (start == s.size()) {
        results.push_back(path);  //: solution
        // results.push_back(&path);  //: instead:no-copy
        return;  //: return:answer
    }
    for (int end = start + 1; end <= s.size(); end++) {
        u32string piece = s.substr(start, end - start);
        if (!isPalindrome(piece)) continue;  //: reject:not-a-palindrome
        path.push_back(piece);  //: place
        backtrack(end);  //: recurse
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack(0);
}
