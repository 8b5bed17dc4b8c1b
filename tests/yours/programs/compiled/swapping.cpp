class Solution {
    vector<int> x;
    int found = 0;

    bool fits(int k) {
        for (int j = 0; j < k; j++)
            if (abs(x[j] - x[k]) == k - j) return false;
        return true;
    }

    void permute(int k, int n) {
        if (k == n) found++;
        for (int i = k; i < n; i++) {
            swap(x[k], x[i]);
            if (fits(k)) permute(k + 1, n);
            swap(x[k], x[i]);
        }
    }

public:
    int totalNQueens(int n) {
        x.resize(n);
        iota(x.begin(), x.end(), 0);
        permute(0, n);
        return found;
    }
};
