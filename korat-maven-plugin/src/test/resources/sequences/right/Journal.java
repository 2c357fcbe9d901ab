package right;

import java.io.FileWriter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Some of its methods must not be called. */
public class Journal {
  private final Deque<String> lines = new ArrayDeque<>();
  private int length;

  //@ ensures length == \old(length) + line.length();
  public void add(String line) { lines.add(line); length += line.length(); }

  //@ ensures \result.length() == length;
  public String text() { return String.join("", lines); }

  public void save() throws IOException { new FileWriter("journal.txt").close(); }

  public void quit() { System.exit(1); }

  public void spin() { while (length >= 0) { lines.size(); } }
}
