#include <stdio.h>
#include <stdlib.h>
int x[20];

int place(int k) {
    int j;
    for (j = 1; j < k; j++)
        if (x[j] == x[k] || abs(x[j] - x[k]) == k - j) return 0;
    return 1;
}

int main(void) {
    int n, k = 1, j;
    printf("Enter n: ");
    scanf("%d", &n);
    x[1] = 0;
    while (k > 0) {
        x[k]++;
        while (x[k] <= n && !place(k)) x[k]++;
        if (x[k] <= n && k == n) {
            for (j = 1; j <= n; j++) printf("%d ", x[j]);
            printf("\n");
        } else if (x[k] <= n) {
            k++;
            x[k] = 0;
        } else k--;
    }
    return 0;
}
