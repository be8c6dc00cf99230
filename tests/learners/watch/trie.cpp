struct Point { int row, col; };

class TrieNode {
public:
    TrieNode* next[2] = {};
    bool ends = false;
};

int longestWord(string word) {
    TrieNode* node = new TrieNode();
    Point at{0, 0};
    for (char letter : word) {
        node->next[letter - 'a'] = new TrieNode();
        node = node->next[letter - 'a'];
        at.col++;
    }
    node->ends = true;
    return at.col;
}
