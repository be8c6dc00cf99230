int n;
vector<string> results;
string path;

void backtrack() {  //: call
    if (path.size() == 2 * n) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    int opened = count(path.begin(), path.end(), '(');
    int closed = path.size() - opened;
    for (char bracket : {'(', ')'}) {
        if (bracket == '(' && opened == n) continue;  //: reject:none-left
        if (bracket == ')' && closed == opened) continue;  //: reject:nothing-open
        path.push_back(bracket);  //: place
        backtrack();  //: recurse
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack();
}
