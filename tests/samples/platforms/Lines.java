public class Lines {
    public static void main(String[] words) {
        System.out.println("回溯");
        System.out.printf("%d%n", 2);
    }
}
