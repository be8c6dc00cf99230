string digits;
vector<string> results;
string path;
string keys[] = {"abc", "def",  "ghi", "jkl",
                 "mno", "pqrs", "tuv", "wxyz"};

void backtrack(int index) {  //: call
    if (digits.empty()) return;  //: return:hopeless
    if (index == digits.size()) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    for (char letter : keys[digits[index] - '2']) {
        path.push_back(letter);  //: place
        backtrack(index + 1);  //: recurse
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack(0);
}
