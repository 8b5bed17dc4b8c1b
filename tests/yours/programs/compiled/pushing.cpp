#include <iostream>
#include <vector>

bool isPeaceful(const std::vector<int>& queens) {
    int last = queens.size() - 1;
    for (int r = 0; r < last; r++)
        if (queens[r] == queens[last] or std::abs(queens[r] - queens[last]) == last - r) return false;
    return true;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> queens;
    auto extend = [&](auto& extend, int row) -> void {
        if (row == n) {
            for (int col : queens) std::cout << col << ' ';
            std::cout << '\n';
            return;
        }
        for (int col = 1; col <= n; ++col) {
            queens.push_back(col);
            if (isPeaceful(queens)) extend(extend, row + 1);
            queens.pop_back();
        }
    };
    extend(extend, 0);
}
