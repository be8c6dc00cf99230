void show(vector<int>& items, int index, vector<int> chosen) {
    if (index == items.size()) {
        for (int item : chosen) cout << item << " ";
        cout << endl;
        return;
    }
    show(items, index + 1, chosen);
    chosen.push_back(items[index]);
    show(items, index + 1, chosen);
}
