import java.util.Arrays;

public class Scanning {
    @SuppressWarnings("unused")
    public static void main(String[] args) {
        int n = 6, row = 0;
        int[] x = new int[n];
        Arrays.fill(x, -1);
        while (row >= 0) {
            int col = x[row] + 1;
            while (col < n && !isSafe(x, row, col)) col++;
            if (col == n) {
                x[row--] = -1;
                continue;
            }
            x[row] = col;
            if (row == n - 1) System.out.println(Arrays.toString(x));
            else row++;
        }
    }

    static boolean isSafe(int[] x, int row, int col) {
        for (int r = 0; r < row; r++)
            if (x[r] == col || Math.abs(x[r] - col) == row - r) return false;
        return true;
    }
}
