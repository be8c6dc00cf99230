// A whole program for everything.py to time: it reads some numbers, and prints how many subsets have half their sum.
import java.util.Scanner;

class Solution {
    static int ways(int[] numbers, int i, int difference) {
        if (i == numbers.length) return difference == 0 ? 1 : 0;
        return ways(numbers, i + 1, difference + numbers[i]) + ways(numbers, i + 1, difference - numbers[i]);
    }

    public static void main(String[] words) {
        Scanner input = new Scanner(System.in);
        int[] numbers = new int[input.nextInt()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = input.nextInt();
        System.out.println(ways(numbers, 0, 0));
    }
}
