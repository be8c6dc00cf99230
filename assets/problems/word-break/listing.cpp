u32string s;
vector<u32string> words, path, results;
set<int> dead;
size_t longest;

u32string sentence() {
    u32string text;
    for (const auto& word : path) {
        if (!text.empty()) text += ' ';
        text += word;
    }
    return text;
}

void backtrack(int start) {  //: call
    if (start == s.size()) {
        results.push_back(sentence());  //: solution
        return;  //: return:answer
    }
    for (int end = start + 1; end <= s.size(); end++) {
        u32string piece = s.substr(start, end - start);
        if (piece.size() > longest) break;  //: cut:too-long
        if (!count(words.begin(), words.end(), piece))
            continue;  //: reject:not-a-word
        if (dead.count(end)) continue;  //: reject:memo rule:memo
        size_t before = results.size();
        path.push_back(piece);  //: place
        backtrack(end);  //: recurse
        path.pop_back();  //: undo
        if (results.size() == before) dead.insert(end);
        // dead.insert(end);  //: instead:memo-everything
    }
    return;  //: return
}

void solve() {
    for (const auto& word : words)
        longest = max(longest, word.size());
    backtrack(0);
}
