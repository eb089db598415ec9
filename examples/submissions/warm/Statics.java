import java.io.*;
public class Statics {
  static int total = 1;
  static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
  static class Input { static StreamTokenizer tokens = new StreamTokenizer(new BufferedInputStream(System.in)); }
  public static void main(String[] words) throws IOException {
    Input.tokens.nextToken();
    total += (int) Input.tokens.nval;
    out.println(total);
    out.close();
    System.in.close();
    new PrintWriter(new FileOutputStream(FileDescriptor.out)).print("never flushed");
  }
}
