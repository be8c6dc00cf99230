int n;
vector<string> results;
string path;

int uses(char bracket) {
    return count(path.begin(), path.end(), bracket);
}

void backtrack(int opened, int closed) {  //: call
    if (path.size() == 2 * n) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    for (char bracket : {'(', ')'}) {
        if (bracket == '(' && opened == n) continue;  //: reject:none-left
        if (bracket == ')' && closed == opened) continue;  //: reject:nothing-open
        path.push_back(bracket);  //: place
        backtrack(uses('('), uses(')'));  //: recurse
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack(0, 0);
}
