package mixed;

import java.util.List;

/** Strings. */
public final class Texts {
  private Texts() {}

  //@ ensures \result.length() == text.length();
  //@ ensures \forall int i; 0 <= i < text.length(); \result.charAt(i) == text.charAt(text.length() - 1 - i);
  public static String reverse(String text) {
    char[] reversed = new char[text.length()];
    for (int i = 0; i < reversed.length; i++) {
      reversed[i] = text.charAt(reversed.length - 1 - i);
    }
    return new String(reversed);
  }

  //@ requires 0 <= width <= 80;
  //@ ensures \result.length() >= width && \result.endsWith(text);
  public static String pad(String text, int width) { return " ".repeat(Math.max(0, width - text.length())) + text; }

  //@ ensures \result == (\num_of int i; 0 <= i < text.length(); text.charAt(i) == wanted);
  public static int count(String text, char wanted) { return (int) text.chars().filter(c -> c == wanted).count(); }

  //@ ensures a.startsWith(\result) && b.startsWith(\result);
  public static String commonPrefix(String a, String b) {
    int end = 0;
    while (end < a.length() && end < b.length() && a.charAt(end) == b.charAt(end)) {
      end++;
    }
    return a.substring(0, end);
  }

  //@ ensures !\result.contains(".") && name.endsWith(\result);
  public static String extension(String name) { return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : ""; }

  //@ ensures \result.equals(text) || (\result + end).equals(text);
  public static String without(String text, String end) { return text.endsWith(end) ? text.substring(0, text.length() - end.length()) : text; }

  //@ ensures !\result.contains("<");
  public static String escape(String text) { return text.replace("&", "&amp;").replace("<", "&lt;"); }

  //@ ensures \result <==> (\forall int i; 0 <= i < text.length(); text.charAt(i) == ' ');
  public static boolean isSpaces(String text) { return text.replace(" ", "").isEmpty(); }

  //@ ensures \forall int i; 0 <= i < parts.size(); \result.contains(parts.get(i));
  public static String join(List<String> parts) { return String.join(", ", parts); }

  //@ requires most >= 0;
  //@ ensures \result.length() <= most && text.startsWith(\result);
  public static String cut(String text, int most) { return text.substring(0, Math.min(most, text.length())); }
}
