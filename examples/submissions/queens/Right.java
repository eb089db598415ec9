import java.util.*;

public class Right {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    List<String> squares = new ArrayList<>();
    while (in.hasNext()) squares.add(in.next());
    Set<String> pawns = new HashSet<>(squares.subList(0, squares.size() - 2)), attacked = new HashSet<>();
    for (String queen : squares.subList(squares.size() - 2, squares.size()))
      for (int across = -1; across <= 1; across++)
        for (int up = -1; up <= 1; up++)
          for (int steps = 1; steps < 8; steps++) {
            String square = new String(new char[] {(char) (queen.charAt(0) + across * steps), (char) (queen.charAt(1) + up * steps)});
            if (pawns.contains(square)) {
              attacked.add(square);
              break;
            }
          }
    System.out.println(attacked.size());
  }
}
