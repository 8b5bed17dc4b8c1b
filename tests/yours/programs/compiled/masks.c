int fill(int n, int row, int columns, int sums, int differences) {
    int found = 0;
    if (row == n) return 1;
    for (int col = 0; col < n; col++)
        if (!(columns & 1 << col) && !(sums & 1 << (row + col)) && !(differences & 1 << (row - col + n)))
            found += fill(n, row + 1, columns | 1 << col, sums | 1 << (row + col), differences | 1 << (row - col + n));
    return found;
}

int totalNQueens(int n) { return fill(n, 0, 0, 0, 0); }
