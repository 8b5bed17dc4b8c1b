import java.io.*;
import java.util.*;

public class Helpers {
    static int n;
    static boolean[][] board;
    static boolean[] rows, sums, differences;

    static void mark(int row, int col, boolean has) {
        board[row][col] = has;
        rows[row] = sums[row + col] = differences[row - col + n] = has;
    }

    /* Fills column by column; "for (;;) {" in a comment is no loop. */
    static int count(int col) {
        if (col == n) return 1;
        int found = 0;
        squares:
        for (int row = 0; row < n; row++) {
            if (rows[row] || sums[row + col] || differences[row - col + n]) continue squares;
            mark(row, col, true);
            found += count(col + 1);
            mark(row, col, false);
        }
        return found;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        board = new boolean[n][n];
        rows = new boolean[n];
        sums = new boolean[2 * n];
        differences = new boolean[2 * n];
        PrintWriter out = new PrintWriter(System.out);
        out.println("Solutions: " + count(0));
        out.close();
    }
}
