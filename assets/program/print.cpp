void print(long long number) {
    printf("%lld", number);
}

void print(const string& text) {
    putchar('"');
    for (unsigned char c : text) {
        if (c == '"' || c == '\\') printf("\\%c", c);
        else if (c < ' ') printf("\\u%04x", c);
        else putchar(c);
    }
    putchar('"');
}

void print(const u32string& text) {
    string utf8;
    for (char32_t c : text) {
        int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
        utf8 += char(more ? 0xF80 >> more | c >> 6 * more : c);
        while (more--) utf8 += char(0x80 | (c >> 6 * more & 0x3F));
    }
    print(utf8);
}

void print(pair<int, int> square) {
    printf("[%d,%d]", square.first, square.second);
}

template <class T> void print(const vector<T>& items);

void print(const map<string, int>& colours) {
    const char* separator = "";
    putchar('{');
    for (auto& [node, colour] : colours) {
        printf("%s", separator);
        print(node);
        printf(":%d", colour);
        separator = ",";
    }
    putchar('}');
}

template <class T> void print(const pair<T, vector<int>>& load) {
    printf("{\"value\":%lld,\"items\":", (long long)load.first);
    print(load.second);
    putchar('}');
}

template <class T> void print(const vector<T>* items) {
    print(*items);
}

template <class T> void print(const vector<T>& items) {
    putchar('[');
    for (size_t i = 0; i < items.size(); i++) {
        if (i > 0) putchar(',');
        print(items[i]);
    }
    putchar(']');
}
