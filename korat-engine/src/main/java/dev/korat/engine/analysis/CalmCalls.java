package dev.korat.engine.analysis;

import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** The calls to code outside the module that a value which varies can safely be given to. */
final class CalmCalls {
  /** They keep no operand, change none, and do not throw for some times or numbers only. */
  private static final Pattern CALM =
      Pattern.compile(
          String.join(
              "|",
              "java/time/\\w+\\.(now|plus|minus|truncatedTo|atZone|atOffset|format|between|is|ofEpoch|(get|to)\\w+\\(\\))",
              "java/time/format/DateTimeFormatter\\.format\\(",
              "java/util/(UUID|Date)\\.(get|to|<init>\\(J?\\))",
              "java/lang/(Integer|Long|Double|Float|Boolean)\\.(valueOf\\(\\w\\)|\\w+Value|to\\w*String|hashCode)",
              "java/lang/String\\.(valueOf|concat|replace\\(|to\\w+Case|trim|length|hashCode)",
              "java/lang/Math\\.(abs|min|max|round|floor|ceil)\\(",
              "java/util/Objects\\.requireNonNull\\(",
              "java/\\S*Random\\.<init>\\(J?\\)",
              "java/io/PrintStream\\.print|\\S*Logger\\."));

  /** They can throw for their arguments, but not for the state of their receiver. */
  private static final Pattern CALM_FOR_RECEIVER =
      Pattern.compile(
          "java/\\S*Random\\w*\\.next(?!Bytes)|java/util/Calendar\\.get\\(|java/time/\\w+\\.toString");

  private static final Pattern EXCEPTION =
      Pattern.compile("java/\\S*(Exception|Error)\\.<init>\\(Ljava/lang/String;");
  private static final Pattern HIDING =
      Pattern.compile("java/(lang/(reflect|invoke)/|io/Object|beans/)|(?!java/|\\[|\\S*Logger)");

  private CalmCalls() {}

  /** The receiver, if there is one, is operand 0. */
  static boolean takes(MethodInsnNode call, int operand) {
    return begins(CALM, call) || (operand == 0 && begins(CALM_FOR_RECEIVER, call));
  }

  static boolean makesException(MethodInsnNode call) {
    return begins(EXCEPTION, call);
  }

  /** Whether it is a library's class, or one of the JDK's that reaches members by reflection. */
  static boolean hidesCode(String type) {
    return HIDING.matcher(type).lookingAt();
  }

  /** Whether a method may override one of a supertype from outside the module. */
  static boolean mayCall(String supertype, MethodId method) {
    return switch (supertype) {
      case "java/io/Serializable", "java/lang/Cloneable" -> false;
      case "java/lang/Comparable" -> method.name().equals("compareTo");
      case "java/lang/Object", "java/lang/Record", "java/lang/Enum" ->
          method.name().matches("equals|hashCode|toString");
      default -> true;
    };
  }

  private static boolean begins(Pattern calls, MethodInsnNode call) {
    return calls.matcher(call.owner + "." + call.name + call.desc).lookingAt();
  }
}
