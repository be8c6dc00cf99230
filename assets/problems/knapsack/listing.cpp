using Amount = long long;

vector<Amount> weights, values;
Amount capacity, best = -1;
vector<pair<Amount, vector<int>>> results;
vector<int> taken, byWorth;

double worth(int j) {
    return values[j] / (weights[j] ? weights[j] : 1e-30);
}

Amount bound(int i, Amount room, Amount value) {
    for (int j : byWorth) {
        if (j < i) continue;
        if (weights[j] > room) {
            auto share = 1.0L * values[j] * room;
            value += share / weights[j];  //: missing:low-bound
            break;
        }
        room -= weights[j];
        value += values[j];
    }
    return value;
}

void backtrack(int i, Amount room, Amount value) {  //: call
    if (i == weights.size()) {
        if (value <= best) return;  //: return:hopeless
        best = value;
        vector<int> items;
        for (int j = 0; j < i; j++)
            if (taken[j]) items.push_back(j);
        results.push_back({best, items});  //: solution
        return;  //: return:answer
    }
    for (int take : {1, 0}) {
        Amount left = room - take * weights[i];
        Amount total = value + take * values[i];
        if (left < 0) continue;  //: reject:too-heavy
        if (bound(i + 1, left, total) <= best) continue;  //: reject:bound rule:bound
        taken.push_back(take);  //: place
        backtrack(i + 1, left, total);  //: recurse
        taken.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    for (int j = 0; j < weights.size(); j++)
        byWorth.push_back(j);
    stable_sort(byWorth.begin(), byWorth.end(),
        [](int a, int b) { return worth(a) > worth(b); });
    backtrack(0, capacity, 0);
    results = {results.back()};
}
