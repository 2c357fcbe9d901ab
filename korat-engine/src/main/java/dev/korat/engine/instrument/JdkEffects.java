package dev.korat.engine.instrument;

import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What resumable code must do about a call to the JDK. A call that runs the user's code in turn,
 * such as {@code hashCode}, is noticed at run time by the steps that it takes.
 */
final class JdkEffects {
  private static final String COLLECTION =
      "java/util/(Collection|Set|HashSet|LinkedHashSet|TreeSet|SortedSet|NavigableSet|List|ArrayList|LinkedList|Queue|Deque|ArrayDeque|Stack|Vector)";
  private static final String MAP =
      "java/util/(Map|HashMap|IdentityHashMap|TreeMap|SortedMap|NavigableMap|LinkedHashMap)";
  private static final String OBJECT = "Ljava/lang/Object;";

  /** How a call is handled. */
  enum Kind {
    /** It changes nothing that existed before it. */
    PURE,
    /** The hook makes the call itself. */
    REPLACE,
    /** The hook is given the receiver before the call. */
    BEFORE,
    /** The hook is given the receiver after the call. */
    AFTER,
    /** It may change anything. */
    TAINT
  }

  /** Calls are matched as {@code owner.name(descriptor)}, by their beginning. */
  record Rule(Kind kind, String hook, Pattern calls) {
    Rule(Kind kind, String hook, String... beginnings) {
      this(kind, hook, Pattern.compile("(" + String.join("|", beginnings) + ").*"));
    }
  }

  private static final List<Rule> RULES =
      List.of(
          new Rule(
              Kind.TAINT,
              "",
              "java/lang/String\\.(getChars|getBytes|join)",
              "java/lang/(Strict)?Math\\.random",
              "java/lang/Character\\.toChars"),
          new Rule(Kind.REPLACE, "add", COLLECTION + "\\.add\\(" + OBJECT),
          new Rule(Kind.REPLACE, "put", MAP + "\\.put\\("),
          new Rule(Kind.REPLACE, "putIfAbsent", MAP + "\\.putIfAbsent\\("),
          new Rule(Kind.REPLACE, "remove", MAP + "\\.remove\\(" + OBJECT + "\\)"),
          new Rule(Kind.REPLACE, "set", "java/util/BitSet\\.set\\(I\\)"),
          new Rule(
              Kind.REPLACE, "iterator", "(" + COLLECTION + "|java/lang/Iterable)\\.iterator\\("),
          new Rule(Kind.AFTER, "addedFirst", COLLECTION + "\\.(addFirst|offerFirst|push)\\("),
          new Rule(Kind.AFTER, "addedLast", COLLECTION + "\\.(addLast|offerLast|offer)\\("),
          new Rule(
              Kind.BEFORE,
              "takingFirst",
              COLLECTION + "\\.(remove|removeFirst|poll|pollFirst|pop)\\(\\)"),
          new Rule(Kind.BEFORE, "takingLast", COLLECTION + "\\.(removeLast|pollLast)\\(\\)"),
          new Rule(
              Kind.BEFORE,
              "changing",
              COLLECTION + "\\.(add|addAll|remove|removeAll|retainAll|set|clear)\\("),
          new Rule(Kind.BEFORE, "appending", "java/lang/StringBuilder\\.append\\("),
          new Rule(Kind.BEFORE, "iterating", "java/util/Iterator\\.(next|hasNext)\\("),
          new Rule(
              Kind.PURE,
              "",
              "java/lang/(String|CharSequence|Math|StrictMath|Number|Boolean|Byte|Short|Character|Integer|Long|Float|Double|Enum|Comparable)\\.",
              "java/lang/Class\\.(isInstance|isAssignableFrom|cast|desiredAssertionStatus)\\(",
              "java/lang/(Object|StringBuilder|\\w*(Exception|Error))\\.<init>",
              "java/lang/StringBuilder\\.(length|charAt|indexOf|toString)\\(",
              "java/math/",
              "java/util/Objects\\.",
              "java/util/Arrays\\.(copyOf|copyOfRange|equals|hashCode|asList)\\(",
              "java/util/Collections\\.(newSetFromMap|max|min|frequency)\\(",
              "java/util/BitSet\\.(<init>|get|cardinality|isEmpty|length|next\\w+)\\(",
              "java/util/Map\\$Entry\\.get",
              "("
                  + COLLECTION
                  + "|"
                  + MAP
                  + ")\\.(<init>|of|size|isEmpty|empty|contains\\w*|get\\w*|peek\\w*|element|first|last|indexOf|search|keySet|values|entrySet)\\(",
              "[^.]*\\.(equals\\(" + OBJECT + "\\)|hashCode\\(\\)|getClass\\(\\)|ordinal\\(\\))",
              "\\[.*\\.clone\\("));

  private static final Rule UNKNOWN = new Rule(Kind.TAINT, "", "");

  /** A read of such a map changes its order, and the trail could not tell. */
  private static final String ACCESS_ORDER = "java/util/LinkedHashMap.<init>(IFZ)V";

  private JdkEffects() {}

  static Rule of(MethodInsnNode call) {
    String text = call.owner + "." + call.name + call.desc;
    if (text.equals(ACCESS_ORDER)) {
      throw new Twins.Unsupported("it makes a map in access order");
    }
    return RULES.stream()
        .filter(rule -> rule.calls().matcher(text).matches())
        .findFirst()
        .orElse(UNKNOWN);
  }
}
