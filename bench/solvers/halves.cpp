// A whole program for everything.py to time: it reads some numbers, and prints how many subsets have half their sum.
#include <iostream>
using namespace std;

int n, numbers[32];

int ways(int i, int difference) {
    if (i == n) return difference == 0;
    return ways(i + 1, difference + numbers[i]) + ways(i + 1, difference - numbers[i]);
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> numbers[i];
    cout << ways(0, 0) << endl;
}
