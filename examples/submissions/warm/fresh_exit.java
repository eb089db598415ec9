public class Main {
  public static void main(String[] words) {
    System.out.println(new java.util.Scanner(System.in).nextInt() + 1);
    System.exit(0);
  }
}
