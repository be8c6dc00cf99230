string s;
vector<string> results;
vector<string> path;

string address() {
    string joined = path[0];
    for (int i = 1; i < 4; i++) joined += "." + path[i];
    return joined;
}

void backtrack(int start) {  //: call
    if (path.size() == 4 && start == s.size()) {
        results.push_back(address());  //: solution
        return;  //: return:answer
    }
    if (path.size() == 4 || start == s.size())
        return;  //: return:hopeless
    for (int end = start + 1; end <= s.size(); end++) {
        string piece = s.substr(start, end - start);
        if (piece.size() > 1 && piece[0] == '0') break;  //: cut:leading-zero
        if (stoi(piece) > 255) break;  //: cut:over-255
        if (s.size() - end > 3 * (3 - path.size()))  //: rule:rest-too-long
            continue;  //: reject:rest-too-long rule:rest-too-long
        path.push_back(piece);  //: place
        backtrack(end);  //: recurse
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack(0);
}
