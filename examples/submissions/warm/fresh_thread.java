public class Main implements Runnable {
  public void run() {
    try { Thread.sleep(20); } catch (InterruptedException e) {}
    System.out.println(new java.util.Scanner(System.in).nextInt() + 1);
  }
  public static void main(String[] words) { new Thread(null, new Main(), "", 1 << 26).start(); }
}
